/** Gives a function from rising places in a text to their lines, counted from 1. */
export function lineCounter(text: string): (place: number) => number {
  const lineEnds = text.matchAll(/\r\n?|\n/g);
  let next = lineEnds.next().value;
  let line = 1;
  return (place) => {
    for (; next && next.index < place; next = lineEnds.next().value) line++;
    return line;
  };
}
