// What the first paint can do without, the catalogue above all. It loads as one piece, right after that paint.

export { lookInside } from "../core/inspect/index.ts";
export { cleanerFor } from "../core/settings/index.ts";
export { loadSettings, onSettingsChanged } from "../platform/stored-settings.ts";
export { MoreButton } from "../ui/controls/paged-list.tsx";
export { analyze, describeCopy } from "./answer/analysis.ts";
export { CleanLink, Destination, WrapperHeading } from "./answer/destination.tsx";
export { Offers } from "./answer/offers.tsx";
export { PastedText } from "./answer/pasted-text.tsx";
export { Reveals } from "./answer/reveals.tsx";
export { ShortLink } from "./answer/short-link.tsx";
export { PauseBar } from "./cleaning/pause-bar.tsx";
export { CopyChanges, Report } from "./cleaning/report.tsx";
export { TabStatus } from "./cleaning/tab-status.tsx";
export { Compare } from "./compare/compare.tsx";
export { Editor } from "./edit/editor.tsx";
export { InsideTree, Segments } from "./parts/inside-tree.tsx";
export { ParameterDetails } from "./parts/parameter-details.tsx";
export { Share } from "./share/share.tsx";
