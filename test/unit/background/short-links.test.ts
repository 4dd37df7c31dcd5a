import { expect, test } from "vitest";
import { labelActsForRecipient } from "../../../src/background/clipboard/label.ts";
import { deadEndOf } from "../../../src/background/short-links/dead-ends.ts";
import { targetOfPage } from "../../../src/background/short-links/page-target.ts";

test.each([
  ["vm.tiktok.com/Z1/", "www.tiktok.com/?_r=1", "homePage"],
  ["www.reddit.com/r/otters/s/a1", "www.reddit.com/r/otters/", "homePage"],
  ["api.pinterest.com/url_shortener/a1/redirect/", "www.pinterest.com/", "homePage"],
  ["a.co/d/a1", "www.amazon.de/", "homePage"],
  ["maps.app.goo.gl/a1", "consent.google.com/ml?continue=x", "consentPage"],
  ["forms.gle/a1", "accounts.google.com/ServiceLogin", "signInPage"],
  ["www.google.com/goto?url=a1", "www.google.com/sorry/index?continue=x", "signInPage"],
  ["lnkd.in/a1", "www.linkedin.com/authwall", "signInPage"],
  ["bit.ly/a1", "docs.example/login?next=%2Fa", "signInPage"],
  ["bit.ly/a1", "shop.example/login", null],
  ["bit.ly/a1", "shop.example/", null],
  ["bit.ly/a1", "www.tiktok.com/", null],
  ["maps.app.goo.gl/a1", "maps.google.com/?q=Oslo", null],
  ["www.reddit.com/r/otters/s/a1", "www.reddit.com/r/otters/comments/b2/title/", null],
])("whether %s to %s is a dead end: %s", (link, target, deadEnd) => {
  expect(deadEndOf(new URL(`https://${link}`), new URL(`https://${target}`))).toBe(deadEnd);
});

test.each([
  ['<meta content="5,url=https://a.example/?b=1&amp;c=2" HTTP-EQUIV=Refresh>', "https://a.example/?b=1&c=2"],
  ['<meta http-equiv="refresh" content="0;url=/retry/enablejs">', null],
  ['<meta http-equiv="refresh" content="30">', null],
  ['<!-- <meta http-equiv="refresh" content="0;url=https://a.example/"> -->', null],
  ['<a data-tracking-control-name="external_url_click" href="https://a.example/">', null],
  ["<script>var url = 'https://a.example/';</script>", null],
])("on another host's page, %s leads to %s", (html, target) => {
  expect(targetOfPage("https://bit.ly/a1", html)).toBe(target);
});

test.each([
  ["Unsubscribe", true],
  ["Please confirm your e-mail address https://bit.ly/a1", true],
  ["Thanks for joining. Click here to verify:\nhttps://bit.ly/a1", true],
  ["If you no longer want these mails, you can unsubscribe here: https://bit.ly/a1", true],
  ["Newsletter abmelden", true],
  ["点击退订", true],
  ["退订请点击这里： https://bit.ly/a1", true],
  ["如需退订，请点击 https://bit.ly/a1", true],
  ["取消订阅此邮件", true],
  ["لغو اشتراک خبرنامه", true],
  ["برای لغو اشتراک اینجا کلیک کنید", true],
  ["如何退订视频会员 https://bit.ly/a1", false],
  ["آموزش لغو اشتراک در نتفلیکس https://bit.ly/a1", false],
  ["Activation link", true],
  ["Apple confirms new iPhone https://bit.ly/a1", false],
  ["Confirmed: the new iPhone folds", false],
  ["Police confirm arrest", false],
  ["Activate dark mode on any website https://bit.ly/a1", false],
  ["Confirm subscription", true],
  ["Darse de baja: https://bit.ly/a1", true],
  ["Cancelar inscrição https://bit.ly/a1", true],
  ["Se désabonner https://bit.ly/a1", true],
  ["Отписаться от рассылки https://bit.ly/a1", true],
  ["メールの配信停止はこちら https://bit.ly/a1", true],
  ["Cómo darse de baja de Netflix https://bit.ly/a1", false],
  ["人気ドラマが配信停止に https://bit.ly/a1", false],
  ["How to unsubscribe from Netflix https://bit.ly/a1", false],
  ["Senate delays the judge's confirmation https://bit.ly/a1", false],
])("whether the label %j says that its link acts for the reader: %s", (label, acts) => {
  expect(labelActsForRecipient(label)).toBe(acts);
});
