import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../../../src/core/settings/defaults.ts";
import { readSettingsFile, writeSettingsFile } from "../../../../src/core/settings/settings-file.ts";

const settings = { ...DEFAULT_SETTINGS, pausedSites: ["a.test"] };
const file = writeSettingsFile(settings);

test.each([file, `\ufeff\r\n${file.replaceAll("\n", "\r\n\r\n")}`])("reads back what it wrote (%#)", (text) => {
  expect(readSettingsFile(text)).toEqual({ ok: true, settings });
});

test.each([
  [{ cause: "empty" }, ""],
  [{ cause: "brokenJson" }, file.slice(0, 80)],
  [{ cause: "notSettings" }, "hello"],
  [{ cause: "isList" }, '{"providers": {}}'],
  [{ cause: "isList" }, "$removeparam=x"],
  [{ cause: "newerVersion", version: 2 }, '{"version": 2}'],
  [{ cause: "badField", field: "pausedSites.0" }, file.replace("a.test", "a test")],
])("names the cause: %j", (fault, text) => {
  expect(readSettingsFile(text)).toEqual({ ok: false, ...fault });
});
