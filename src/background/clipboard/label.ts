const LEAVING_ZH_JA_FA = "退订|取消订阅|配信停止|配信解除|購読解除|لغو اشتراک";
const LEAVING = `(?:${[
  "unsubscribe|opt[- ]?out",
  "abmelden|abbestellen",
  "se désinscrire|désinscription|se désabonner|désabonnement",
  "dar[st]e de baja|cancelar (?:la |tu |su )?suscripción",
  "descadastrar(?:-se)?|cancelar (?:a |sua )?inscrição",
  "отписаться(?: от рассылки)?",
  LEAVING_ZH_JA_FA,
].join("|")})`;
/** `\W` would take a Chinese or Persian letter for a gap between words. */
const GAP = String.raw`[^\p{L}\p{N}]`;
/**
 * "Confirm your address", "Click here to verify" or "To unsubscribe:".
 * A headline like "Activate dark mode on any website" goes on for longer.
 */
const ORDER = new RegExp(
  `^${GAP}*(?:(?:please|yes|or|click|tap|here|to|you can|one-click)${GAP}+){0,4}` +
    String.raw`(?:${LEAVING}(?!\p{L})|(?:confirm|verify|activate)(?: (?:your|my)\b|(?: [\w-]+){0,2}${GAP}*$))`,
  "iu",
);
/** "Newsletter abmelden", "Email confirmation" or "…, you can unsubscribe here:". */
const NAME = new RegExp(
  `${LEAVING}(?: here| at| link)?${GAP}*$|` +
    String.raw`^${GAP}*(?:\p{L}+ )?(?:confirmation|verification|activation)(?: link)?${GAP}*$`,
  "iu",
);
/** In Chinese, Japanese and Persian, "unsubscribe" counts at the start of a line, or beside "click", "please" or "here". */
const LEAVING_FIRST = new RegExp(String.raw`^[^\p{L}]*(?:${LEAVING_ZH_JA_FA})`, "u");
const LEAVING_BY_CLICK = new RegExp(
  `^(?=.*(?:${LEAVING_ZH_JA_FA})).*(?:点击|点此|请|链接|こちら|クリック|کلیک|اینجا|لینک)`,
  "u",
);
const MAX_LINE_LENGTH = 300;

/**
 * Whether a link's label, or a line of its caption, says what opening it does. "Apple confirms new iPhone" does not.
 */
export function labelActsForRecipient(label: string): boolean {
  return label
    .split(/https?:\S+|[\r\n]+|(?<=[.!?]) /)
    .map((words) => words.trim().slice(-MAX_LINE_LENGTH))
    .some((words) => [NAME, ORDER, LEAVING_FIRST, LEAVING_BY_CLICK].some((form) => form.test(words)));
}
