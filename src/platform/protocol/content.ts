/** Text on the clipboard, by media type. */
export type Formats = Readonly<Record<string, string>>;

/** A format that "Copy original" puts beside its text, so that a paste leaves the link as it is. */
export const ORIGINAL_MARK = "application/x-original-link";

export interface Copy {
  readonly method: "copy" | "drag" | "paste" | "share";
  readonly formats: Formats;
  /** `link`: only a text that is one link is cleaned. `caption`: so are the links among other words. */
  readonly scope: "link" | "caption";
}

export interface Hyperlink {
  readonly url: string;
  /** What the page calls it, which can show that it unsubscribes or confirms. */
  readonly label: string;
}

export interface SelectedContent {
  readonly text: string;
  readonly hyperlinks: readonly Hyperlink[];
}

/** The switches as they apply to one frame. All are off where cleaning is paused. */
export type Features = Readonly<Record<"navigation" | "copies" | "pings" | "pastes" | "labels", boolean>>;

/** What to open, and what to pass on, in a link's place. Null to leave it. */
export type CleanLink = Readonly<Record<"navigate" | "copy", string | null>>;

/** A line of the label beside a link. */
export interface LabelLine {
  readonly text: string;
  /** Stands behind the text, with its domain in bold. */
  readonly host?: { readonly before: string; readonly domain: string; readonly after: string };
  readonly isWarning?: boolean;
}

/** What the buttons of a notice do. */
export interface NoticeActions {
  copyAsIs(text: string): void;
  copyOriginal(text: string): void;
  copyCleanLink(link: Hyperlink): void;
  copyDestination(link: Hyperlink): void;
}

export interface NoticeButton {
  readonly label: string;
  readonly action: keyof NoticeActions;
  readonly value: string | Hyperlink;
}

export interface Notice {
  readonly text: string;
  /** A result for the user to see. */
  readonly link?: string;
  /** What "Find where it goes" would send, or why it is not offered. */
  readonly footnote?: string;
  readonly buttons?: readonly NoticeButton[];
  /** Whether it stays while the user is in another tab or app. */
  readonly waitsForUser?: boolean;
}

export interface ContentRequests extends NoticeActions {
  features(): Features;
  cleanLinks(urls: readonly string[]): CleanLink[];
  /** The user rests on this link. `claims` are the texts in which the page may give its full address. */
  linkRestedOn(url: string, claims: readonly string[]): void;
  /** The formats that cleaning changes, or null. The user gets a notice of it. */
  cleanCopy(copy: Copy): Formats | null;
  /** That answer came too late to be used. */
  answeredTooLate(changed: Formats): void;
  /** The browser's menu is open on this link, or on a picture with this address. */
  menuOpened(link: Hyperlink): void;
}

export interface SettingsNews {
  settingsChanged(): void;
}

/** What the background may ask of the script that it adds on request. */
export interface TabRequests {
  /** The link under the context menu, as it was before it was cleaned for that menu. */
  menuLink(shown: string): Hyperlink | null;
  selectedContent(): SelectedContent;
  showLabel(url: string, lines: readonly LabelLine[]): void;
  /** Answers true as soon as the user may have copied something, and false if `withinMs` pass first. */
  nextCopy(withinMs: number): boolean;
}

export interface NoticeRequests {
  showNotice(notice: Notice): true;
}

export interface OffscreenRequests {
  writeClipboard(formats: Formats): boolean;
}
