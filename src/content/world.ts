import type { Hyperlink } from "../platform/protocol/content.ts";
import type { Anchor } from "./dom.ts";

/** What `isolated.ts` and `on-request.ts` keep in the globals that they share. The page cannot see these. */
interface World {
  /** Makes the listeners' script answer the background. */
  plainlinkListeners?: () => void;
  plainlinkOnRequest?: true;
  /** What the last context menu was opened on. `shown` is the link's address as the browser's menu got it. */
  plainlinkMenu?: { readonly target: unknown; readonly link?: Hyperlink; readonly shown?: string };
  /** The link that the pointer or the focus last came to. `signal` tells when the user has moved on. */
  plainlinkRest?: { readonly anchor: Anchor; readonly signal: AbortSignal; hasLabel?: true };
}

export const world = globalThis as World;
