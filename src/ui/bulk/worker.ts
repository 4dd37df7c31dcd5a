import { type Job, runJob } from "./job.ts";

// Posts numbers for the progress, and then the result.
addEventListener("message", ({ data }: MessageEvent<Job>) => postMessage(runJob(data, (share) => postMessage(share))));
