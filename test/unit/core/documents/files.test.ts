import { expect, test } from "vitest";
import { decodeFile, editFile, isUnicode } from "../../../../src/core/documents/index.ts";
import { bytesOf, ENCODINGS } from "../../../fixtures/text-files.ts";

test.each(Object.entries(ENCODINGS))("%s is read, and edited with every other byte in place", (encoding, { word }) => {
  const bytes = bytesOf(encoding, `${word},abc\r\n${word},def\n${word}`);
  const file = decodeFile(bytes, encoding.startsWith("UTF-") ? undefined : encoding);
  expect(file).toMatchObject({ encoding });
  expect(file.text.replace("\ufeff", "")).toBe(`${word},abc\r\n${word},def\n${word}`);
  const at = (letter) => file.text.lastIndexOf(letter);
  const edits = [
    { start: at(",a") + 1, end: at(",a") + 3, text: "" },
    { start: at(",d") + 1, end: at(",d") + 4, text: "longer" },
  ];
  expect(editFile(file, edits)).toEqual(bytesOf(encoding, `${word},c\r\n${word},longer\n${word}`));
});

test("a legacy file gets a letter that it may lack as a URL's escape", () => {
  const file = decodeFile(Uint8Array.of(0xe9, 0x20, 0x61), "windows-1252");
  expect(Buffer.from(editFile(file, [{ start: 2, end: 3, text: "春" }])).toString("latin1")).toBe("é %E6%98%A5");
});

test.each([
  ["UTF-16 without a BOM", "utf-16le", [0x61, 0, 0x25, 0x66], "a春"],
  ["Polish", "windows-1250", [0xa3, 0xf3, 0x64, 0x9f], "Łódź"],
  ["GB18030's four-byte characters", "GB18030", [0x94, 0x39, 0xfc, 0x36, 0xb4, 0xba], "😀春"],
  ["a stray NUL", undefined, [0x61, 0, 0x2c, 0x62, 0x2c, 0x63], "a\0,b,c"],
  ["nothing", undefined, [], ""],
])("it reads %s, given %s", (_name, encoding, bytes, text) => {
  expect(decodeFile(Uint8Array.from(bytes), encoding).text).toBe(text);
});

test("English with one curly quote is Unicode, and a file with one bad byte is not", () => {
  const english = Buffer.from("It’s the one that they said would be in the shop.\n".padEnd(3000, "and then the "));
  expect(isUnicode(decodeFile(english))).toBe(true);
  expect(isUnicode(decodeFile(Buffer.concat([Buffer.from("春".repeat(50)), Buffer.of(0xe9, 0x20)])))).toBe(false);
});

test.each(["windows-1252", "windows-1253", "Shift_JIS", "GB18030", "EUC-KR", "Big5"])(
  "a file that is wrongly read as %s still keeps every other byte",
  (encoding) => {
    const table = (link) => Buffer.from(`\xa3\xf3d\x9f;${link};\xff\xd2,${link}\r\n\xe9 ${link} \x81`, "latin1");
    const file = decodeFile(table("https://a.example/x"), encoding);
    const edits = [...file.text.matchAll(/https[^; \r]+/g)].map(({ 0: link, index }) => ({
      start: index,
      end: index + link.length,
      text: "b",
    }));
    expect(Buffer.from(editFile(file, edits))).toEqual(table("b"));
  },
);

test("a workbook, a PDF and UTF-16 that does not say so are not text", () => {
  expect(decodeFile(Buffer.from("https://a.example/", "utf16le"))).toBeNull();
  expect(decodeFile(new TextEncoder().encode("%PDF-1.4\n"))).toBeNull();
  expect(decodeFile(Uint8Array.of(0x50, 0x4b, 3, 4, 0x14, 0, 0, 0, 8, 0))).toBeNull();
});
