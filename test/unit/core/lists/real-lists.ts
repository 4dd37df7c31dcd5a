import { existsSync, readFileSync } from "node:fs";
import { readList } from "../../../../src/core/lists/index.ts";

export const LISTS = "../shared/lists";
export const hasRealLists = existsSync(LISTS);

export const realLists = () =>
  ["clearurls.json", "adguard-url-tracking.txt"].map((name) => ({
    name,
    rules: readList(readFileSync(`${LISTS}/${name}`, "utf8"), name).rules,
  }));
