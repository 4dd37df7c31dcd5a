import { writeFromPage } from "../platform/clipboard.ts";
import { answer, isFromExtension } from "../platform/messages.ts";
import type { OffscreenRequests } from "../platform/protocol/content.ts";

answer<OffscreenRequests>({ writeClipboard: (_sender, formats) => writeFromPage(formats) }, isFromExtension);
