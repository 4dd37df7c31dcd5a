// V8 has many kinds of string, and `text.charCodeAt` looks the method up anew once it has met more than four.
export const codeAt = (text: string, index: number): number => String.prototype.charCodeAt.call(text, index);
export const indexOf = (text: string, wanted: string, from: number): number =>
  String.prototype.indexOf.call(text, wanted, from);

export const withoutFragment = (url: string): string => url.split("#", 1)[0] ?? "";
