type Serial = <Result>(task: () => Promise<Result>) => Promise<Result>;

/** Runs tasks one after another, so that a read and its write are never split by another's. */
export function createSerial(): Serial {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}
