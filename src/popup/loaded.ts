import { followSettings } from "../ui/settings.ts";

// What the popup loads behind its first paint.

export { Answer, copyLink, isInDoubt, View } from "../ui/inspector/inspector.tsx";
export { readSource } from "../ui/inspector/read-source.ts";
export { PauseBar } from "./pause-bar.tsx";

await followSettings();
