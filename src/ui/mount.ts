import { type ComponentChild, render } from "preact";
import { t } from "../platform/i18n.ts";
import "./theme.css";

/** Renders a page into the body, in the language and the direction of its messages. */
export function mount(page: ComponentChild): void {
  document.documentElement.lang = t("language");
  document.documentElement.dir = t("direction");
  render(page, document.body);
}
