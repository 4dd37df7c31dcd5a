// What needs the suffix list, which Firefox's background loads on first use.

export { inspect, sameSite } from "../core/inspect/index.ts";
