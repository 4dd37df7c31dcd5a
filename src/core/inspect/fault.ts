import { format, parse, parseUrl } from "../url/index.ts";

const REASONS = {
  length: "The text is longer than 2 MiB, the most that a browser accepts.",
  empty: "The text is empty.",
  scheme: "The scheme, such as https:, is missing or not valid.",
  noHost: "The host is missing.",
  host: "The host is not a valid name or IP address.",
  port: "The port is not a number from 0 to 65535.",
} as const;

export type Fault = keyof typeof REASONS;

export interface Invalid {
  readonly ok: false;
  /** An English sentence that names the part at fault. */
  readonly reason: string;
  readonly fault: Fault;
}

export function invalid(fault: Fault): Invalid {
  return { ok: false, reason: REASONS[fault], fault };
}

/** The platform's parser only says no, so this asks it again without the port. */
export function findFault(text: string): Fault {
  if (text.trim() === "") return "empty";
  const parts = parse(text.replace(/[\t\n\r]/g, ""));
  if (parts.scheme === null) return "scheme";
  if (!parts.host) return "noHost";
  return parts.port !== null && parseUrl(format({ ...parts, port: null })) ? "port" : "host";
}
