import { format, parse, parseUrl } from "../url/index.ts";
import { sayInEnglish } from "./english.ts";

export type Fault = "length" | "empty" | "scheme" | "noHost" | "host" | "port";

export interface Invalid {
  readonly ok: false;
  /** An English sentence that names the part at fault. */
  readonly reason: string;
  readonly fault: Fault;
}

export function invalid(fault: Fault): Invalid {
  return { ok: false, reason: sayInEnglish(`fault_${fault}`), fault };
}

/** The platform's parser only says no, so this asks it again without the port. */
export function findFault(text: string): Fault {
  if (text.trim() === "") return "empty";
  const parts = parse(text.replace(/[\t\n\r]/g, ""));
  if (parts.scheme === null) return "scheme";
  if (!parts.host) return "noHost";
  return parts.port !== null && parseUrl(format({ ...parts, port: null })) ? "port" : "host";
}
