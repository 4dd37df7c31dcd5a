import WORKER from "virtual:bulk-worker";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Job, JobResult } from "./job.ts";

interface JobState {
  /** The last result. It stays while the next is worked out, so that typing does not make the page jump. */
  readonly result: JobResult | null;
  /** Null unless a job is running. */
  readonly progress: number | null;
  readonly failed: boolean;
}

const IDLE: JobState = { result: null, progress: null, failed: false };

/** Cleans in a worker, so that the page stays responsive. A new job stops the running one. */
export function useJob({ source, settings, choices }: Job): JobState {
  const [state, setState] = useState(IDLE);
  const idleWorker = useRef<Worker | null>(null);
  useEffect(() => {
    if (!source.text) return setState(IDLE);
    const worker = idleWorker.current ?? new Worker(WORKER, { type: "module" });
    const advance = (progress: number): void => setState(({ result }) => ({ result, progress, failed: false }));
    idleWorker.current = null;
    worker.onerror = () => setState({ ...IDLE, failed: true });
    worker.onmessage = ({ data }: MessageEvent<number | JobResult>) => {
      if (typeof data === "number") return advance(data);
      idleWorker.current = worker;
      setState({ ...IDLE, result: data });
    };
    advance(0);
    worker.postMessage({ source, settings, choices } satisfies Job);
    return () => {
      if (idleWorker.current !== worker) worker.terminate();
    };
  }, [source, settings, choices]);
  return state;
}
