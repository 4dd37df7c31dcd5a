import { type Formats, ORIGINAL_MARK } from "../platform/protocol/content.ts";
import { isOn } from "./answers.ts";
import { askToClean, reportTooLate } from "./copies.ts";
import { focusedElement, formatsIn, isField, isLoneLink, isRichEditor, isVisibleField, setFormats } from "./dom.ts";
import { within } from "./events.ts";
import { selectionAt } from "./selection.ts";

const MAX_WAIT_MS = 2000;
/** Like `youtu.be/ID?si=1`. The background judges whether it is one. */
const LINK_WITHOUT_SCHEME = /^\s*(?:[^\s./?]+\.)+[a-z]+(?::\d+)?[/?]\S+\s*$/i;

/** Carries out the paste that waits for its answer, if there is one. */
let finishPaste: ((changed?: Formats | null) => void) | undefined;

function takesPastes(element: Element | null): element is HTMLElement {
  if (!isField(element)) return isRichEditor(element);
  // A password that is shown for a moment is still one.
  const isPassword = element.type === "password" || element.autocomplete.includes("password");
  // A field for an email address or a number has no selection. A hidden one is a grid's or a code editor's.
  return !isPassword && !element.readOnly && element.selectionStart !== null && isVisibleField(element);
}

/** Chromium takes our text for typing, which one undo erases as a whole. Setting the selection starts a new step. */
function endTyping(field: HTMLElement): void {
  if (IS_FIREFOX) return;
  const selection = selectionAt(field);
  if (isField(field)) field.setSelectionRange(field.selectionStart, field.selectionEnd);
  else if (selection?.isCollapsed) selection.collapse(selection.anchorNode, selection.anchorOffset);
}

/** Both commands join the field's own undo history. */
function insert(field: HTMLElement, formats: Formats): void {
  const text = formats["text/plain"] ?? "";
  // The browser sanitizes the HTML of a real paste and not of this one, so only the hyperlink's text is taken from it.
  const markup = isField(field) ? undefined : formats["text/html"];
  const label = markup && new DOMParser().parseFromString(markup, "text/html").querySelector("a")?.textContent;
  endTyping(field);
  if (label) {
    const link = Object.assign(document.createElement("a"), { href: text.trim(), textContent: label });
    document.execCommand("insertHTML", false, link.outerHTML);
  } else {
    document.execCommand("insertText", false, field instanceof HTMLInputElement ? text.trimEnd() : text);
  }
  endTyping(field);
}

/** In Firefox a page reads only the data that its own world has set. */
function fill(data: DataTransfer | null, formats: Formats): void {
  if (data) setFormats((data as { wrappedJSObject?: DataTransfer }).wrappedJSObject ?? data, formats);
}

/** Sends the events of a paste, since an editor takes the text from one of them and cancels it. */
function paste(field: HTMLElement, formats: Formats): void {
  const init = { bubbles: true, cancelable: true, composed: true };
  const content = isField(field) ? { data: formats["text/plain"] } : { dataTransfer: new DataTransfer() };
  const pasting = new ClipboardEvent("paste", { ...init, clipboardData: new DataTransfer() });
  const inserting = new InputEvent("beforeinput", { ...init, inputType: "insertFromPaste", ...content });
  fill(pasting.clipboardData, formats);
  fill(inserting.dataTransfer, formats);
  if (focusedElement() !== field) field.focus();
  if (field.dispatchEvent(pasting) && field.dispatchEvent(inserting)) insert(field, formats);
}

/** The user's next key or click must find the link in the field, so it goes in now, as it is. */
export function hurryPaste(): void {
  finishPaste?.();
}

/** Keeps the paste of one link from the page until the clean link is known, or until the user goes on. */
export async function onPaste(event: ClipboardEvent): Promise<void> {
  const [data, field] = [event.clipboardData, focusedElement()];
  if (!isOn("pastes") || !data || data.files.length > 0 || !takesPastes(field)) return;
  const text = data.getData("text/plain");
  // As the target of a pasted hyperlink, a link without a scheme would be a relative one.
  const mayLackScheme = isField(field) || !data.types.includes("text/html");
  if (!isLoneLink(text) && !(mayLackScheme && LINK_WITHOUT_SCHEME.test(text))) return;
  const formats = formatsIn(data);
  if (formats[ORIGINAL_MARK] || /<(?:img|table)\b/i.test(formats["text/html"] ?? "")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const finish = (changed?: Formats | null): void => {
    finishPaste = undefined;
    paste(field, { ...formats, ...changed });
  };
  finishPaste = finish;
  const asking = askToClean({ method: "paste", formats, scope: "link" });
  const early = await within(MAX_WAIT_MS, asking);
  const isWaiting = finishPaste === finish;
  if (isWaiting) finish(early);
  const changed = await asking;
  if (changed && !(isWaiting && early)) reportTooLate(changed);
}
