import type { Hyperlink } from "../platform/protocol/content.ts";

/** What `isolated.ts` and `on-request.ts` keep in the globals that they share. The page cannot see these. */
interface World {
  /** Makes the listeners' script answer the background. */
  plainlinkListeners?: () => void;
  plainlinkOnRequest?: true;
  /** What the last context menu was opened on. `shown` is the link's address as the browser's menu got it. */
  plainlinkMenu?: { readonly target: unknown; readonly link?: Hyperlink; readonly shown?: string };
}

export const world = globalThis as World;
