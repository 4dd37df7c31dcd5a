import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Cleaner } from "../core/settings/index.ts";
import type { Status } from "../ui/controls/status.tsx";
import type { History } from "./history.ts";

/** What every part of the inspector shares. */
export interface Session extends History {
  /** Null until it has loaded, like the cleaner. */
  readonly lazy: typeof import("./lazy.ts") | null;
  readonly cleaner: Cleaner | null;
  /** Its message shows as a toast. */
  readonly status: Status;
  readonly raw: boolean;
  setRaw(raw: boolean): void;
  /** Masks a text's secrets, until the user asks for them. */
  mask(text: string): string;
}

export const SessionContext = createContext<Session>(null as never);

export function useSession(): Session {
  return useContext(SessionContext);
}
