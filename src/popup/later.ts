// What the first view can do without. It loads as one piece, right after the first paint.
export { lookInside } from "../core/inspect/look-inside.ts";
export { loadCleaner, watchCleaner } from "./cleaning/cleaner.ts";
export { Destination } from "./cleaning/destination.tsx";
export { PauseBar } from "./cleaning/pause-bar.tsx";
export { Report } from "./cleaning/report.tsx";
export { watchReport } from "./cleaning/watch-report.ts";
export { Compare } from "./compare/compare.tsx";
export { Editor } from "./edit/editor.tsx";
export { InsideTree, Segments } from "./parts/inside-tree.tsx";
export { ParameterDetails } from "./parts/parameter-details.tsx";
export { Share } from "./share/share.tsx";
