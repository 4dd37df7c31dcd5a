/**
 * The sentences that the library gives and the popup shows. They stand here alone: `public/_locales/` has their
 * translations under the same keys, and no English for them.
 */
export const ENGLISH = {
  fault_length: "The text is longer than 2 MiB, the most that a browser accepts.",
  fault_empty: "The text is empty.",
  fault_scheme: "The scheme, such as https:, is missing or not valid.",
  fault_noHost: "The host is missing.",
  fault_host: "The host is not a valid name or IP address.",
  fault_port: "The port is not a number from 0 to 65535.",
  // $1: codes like U+202E.
  warning_directionOverride: "A hidden character changes the text's direction: $1.",
  warning_invisible: "The link holds invisible characters: $1.",
  warning_password: "The link holds a password.",
  warning_token: "The link holds a secret token.",
  // A part of the link, which goes into the next two. $1: a parameter's name.
  revealParameter: 'parameter "$1"',
  revealPart_path: "path",
  revealPart_query: "query",
  revealPart_fragment: "fragment",
  // The subject of the sentences below, like `The parameter "to"`. $1: a part.
  revealInLink: "The $1",
  revealInWrapper: "The wrapper's $1",
  // From here on, $1 is that subject. $2: an address. $2 and $3: degrees.
  revealEmail: "$1 holds the e-mail address $2.",
  revealPlace: "$1 gives a place: latitude $2, longitude $3.",
  // $2: a date and time.
  revealTime_x: "$1 holds an X post's id, made on $2.",
  revealTime_discord: "$1 holds a Discord id, made on $2.",
  revealTime_linkedIn: "$1 holds a LinkedIn post's id, made on $2.",
  revealTime_tikTok: "$1 holds a TikTok post's id, made on $2.",
  revealTime_google: "$1 holds the time of a Google search, made on $2.",
  revealTime_uuid: "$1 holds a UUID, made on $2.",
  revealTime_ulid: "$1 holds a ULID, made on $2.",
  // What $2 is in the sentences that follow. $1: a service, like S3.
  revealToken: "its token",
  revealSignedLink: "this signed link",
  revealSignedBy: "this signed $1 link",
  // $3: a date and time.
  revealExpires: "$1 says that $2 stops working on $3.",
  revealExpired: "$1 says that $2 stopped working on $3.",
  // $2: the app. $3: a protocol like OAuth, or `revealAccess`. $4: an address.
  revealSignIn: "$1 says that $2 asks for a sign-in by $3.",
  revealSignInWithAnswer: "$1 says that $2 asks for a sign-in by $3, and the answer goes to $4.",
  // The app. $1: its id.
  revealAnApp: "an app",
  revealTheApp: 'the app "$1"',
  // $1: a protocol. $2: a list of what the app asks for.
  revealAccess: "$1 with access to $2",
} as const;

export type Say = (key: keyof typeof ENGLISH, ...values: string[]) => string;

export interface Language {
  readonly say: Say;
  /** Sets a name, an address or a number into a sentence. */
  quote(text: string | number): string;
  list(items: readonly string[]): string;
  /** Takes a time in ISO 8601. */
  time(time: string): string;
}

export const sayInEnglish: Say = (key, ...values) =>
  ENGLISH[key].replace(/\$(\d)/g, (_, number) => values[number - 1] ?? "");

export const IN_ENGLISH: Language = {
  say: sayInEnglish,
  quote: String,
  list: (items) => items.join(", "),
  time: (time) => `${time.slice(0, 10)} at ${time.slice(11, 19)} UTC`,
};
