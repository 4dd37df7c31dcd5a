/**
 * Settings turn a rule off by its name. So a released name that no rule bears any more stands here, with the rules that
 * took over its work.
 */
export const FORMER_NAMES: ReadonlyMap<string, readonly string[]> = new Map([
  ["Affiliate click ids", ["Affiliate network click ids", "Impact partner tags"]],
  ["Apple services tags", ["Apple services origin tags", "Apple affiliate tags"]],
  ["Best Buy campaign tags", ["Best Buy affiliate tags"]],
  ["Bing search tags", ["Bing search session tags", "Bing entry point"]],
  ["Booking.com search ids", ["Booking.com search tags", "Booking.com affiliate tags"]],
  ["European shop tags", ["European shop origin tags", "European shop affiliate tags"]],
  ["Google Play referrer", ["Google Play campaign id", "Google Play install tags"]],
  ["Lazada and Daraz tags", ["Lazada and Daraz tracking tags", "Shopee and Lazada affiliate tags"]],
  ["Mercado Libre tags", ["Mercado Libre tracking tags", "Mercado Libre card tags", "Mercado Libre affiliate tags"]],
  ["Ortto ids", ["Dialog Insight ids"]],
  ["Shein origin tags", ["Shein placement tags", "Shein affiliate tags"]],
  ["Taobao share tags", ["Taobao share and ad tags", "Taobao affiliate tags"]],
  ["Target ad tags", ["Target placement tags", "Target affiliate tags"]],
  ["Ticket shop origin tags", ["Ticket shop campaign tags", "Ticket shop affiliate tags"]],
  ["Turkish shop tags", ["Turkish shop origin tags", "Turkish shop affiliate tags"]],
  ["US shop origin tags", ["US shop placement tags", "US shop affiliate tags"]],
  ["Walmart ad tags", ["Walmart placement tags", "Walmart affiliate tags"]],
  ["Yandex Market tags", ["Yandex Market impression id", "Yandex affiliate tags"]],
]);
