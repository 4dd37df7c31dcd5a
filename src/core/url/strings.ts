// For speed. V8 stores strings in several ways, and a call like `text.charCodeAt(0)` gets slow once it has seen more
// than four of them. Naming the method directly avoids that.
export const codeAt = (text: string, index: number): number => String.prototype.charCodeAt.call(text, index);
export const indexOf = (text: string, wanted: string, from: number): number =>
  String.prototype.indexOf.call(text, wanted, from);

export const withoutFragment = (url: string): string => url.split("#", 1)[0] ?? "";
