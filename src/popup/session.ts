import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Cleaner } from "./cleaning/cleaner.ts";

/** What every part of the inspector shares. */
export interface Session {
  /** Null until the code that the first view can do without has loaded. */
  readonly later: typeof import("./later.ts") | null;
  readonly cleaner: Cleaner | null;
  readonly raw: boolean;
  setRaw(raw: boolean): void;
  readonly revealed: boolean;
  setRevealed(revealed: boolean): void;
  /** Masks a text's secrets, until the user asks for them. */
  mask(text: string): string;
  /** Shows another URL, with a way back. */
  visit(url: string): void;
  notify(message: string): void;
}

export const SessionContext = createContext<Session>(null as never);

export function useSession(): Session {
  return useContext(SessionContext);
}
