import { type Formats, WRITTEN_EVENT } from "./written-event.ts";

// This runs among the page's own scripts, so it holds no rule, setting or privilege.

async function formatsOf([item]: ClipboardItems): Promise<Formats> {
  if (!item?.types.includes("text/plain")) return [];
  return Promise.all(
    item.types.map(async (type) => {
      const blob = await item.getType(type);
      return [type, type === "text/plain" ? await blob.text() : blob] as const;
    }),
  );
}

/** The page's own write goes first, so it succeeds or fails as it would without us. */
function reportAfter<Data>(name: "write" | "writeText", read: (data: Data) => Formats | Promise<Formats>): void {
  const methods = Clipboard.prototype as unknown as Record<typeof name, (data: Data) => Promise<void>>;
  methods[name] = new Proxy(methods[name], {
    async apply(write, clipboard, args: [Data]): Promise<void> {
      await Reflect.apply(write, clipboard, args);
      try {
        dispatchEvent(new CustomEvent(WRITTEN_EVENT, { detail: await read(args[0]) }));
      } catch {
        // The page's copy stands.
      }
    },
  });
}

// Pages on plain http have no clipboard API.
if (typeof Clipboard === "function" && isSecureContext) {
  reportAfter("writeText", (text: unknown) => [["text/plain", String(text)]]);
  reportAfter("write", formatsOf);
}
