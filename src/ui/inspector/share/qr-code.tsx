import { type Bitmap2D, correction, generate } from "lean-qr";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../../platform/i18n.ts";
import { formatNumber } from "../../format.ts";
import { copy } from "../store.ts";

/** What the largest QR code holds. */
const MAX_BYTES = 2953;
const PIXELS_PER_MODULE = 8;
const QUIET_MODULES = 4;

/** Always dark on light, which is what every scanner reads. */
function draw(code: Bitmap2D, canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = (code.size + 2 * QUIET_MODULES) * PIXELS_PER_MODULE;
  const context = canvas.getContext("2d");
  if (!context) return;
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = "black";
  context.scale(PIXELS_PER_MODULE, PIXELS_PER_MODULE);
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++)
      if (code.get(x, y)) context.fillRect(x + QUIET_MODULES, y + QUIET_MODULES, 1, 1);
  }
}

/** `href` is ASCII, as a browser writes it. */
export function QrCode({ href }: { readonly href: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const code = useMemo(
    () => (href.length > MAX_BYTES ? null : generate(href, { minCorrectionLevel: correction.L })),
    [href],
  );
  useLayoutEffect(() => {
    if (code && canvas.current) draw(code, canvas.current);
  }, [code]);
  // Under a long answer, the popup's edge would cut it in two.
  useEffect(() => void canvas.current?.parentElement?.scrollIntoView({ block: "nearest" }), [code]);
  if (!code) return <p class="notice">{t("popQrTooLong", formatNumber(MAX_BYTES))}</p>;
  const copyImage = (): void =>
    canvas.current?.toBlob((image) => image && copy(new ClipboardItem({ [image.type]: image })));
  return (
    <figure class="qr">
      <canvas ref={canvas} role="img" aria-label={t("popQr")} style={{ "--modules": code.size }} />
      <button type="button" class="quiet" onClick={copyImage}>
        {t("popCopyQr")}
      </button>
    </figure>
  );
}
