import { redirect } from "./pages.ts";

// Stand-ins for short-link hosts. Each answers a browser as the tools that resolve its links report.

const page = (body) => ({ headers: { "content-type": "text/html; charset=utf-8" }, body });
const escaped = (url) => url.replaceAll("&", "&amp;");

/** A 301 only for programs. A browser gets a refresh inside `<noscript>`, and a script (snscrape, issue 439). */
export const tCo = (target) => (request) =>
  /^Mozilla\//.test(request.headers["user-agent"])
    ? page(
        `<head><noscript><META http-equiv="refresh" content="0;URL=${escaped(target)}"></noscript></head>` +
          `<script>location.replace(${JSON.stringify(target)})</script>`,
      )
    : redirect(target);

/** A "you are leaving" page, whose button holds the target (unfurl, issue 179). */
export const lnkdIn = (target) =>
  page(
    `<img src="https://static.example/logo.png"><a href="https://www.linkedin.com/help/">Learn more</a>` +
      `<a class="artdeco-button" data-tracking-control-name="external_url_click" href="${escaped(target)}">Go on</a>`,
  );

/** A page whose script holds the target. */
export const tbCn = (target) => page(`<script>var url = '${target}'; location.replace(url);</script>`);

/** Two redirects, through Google's own host (URLCheck, issue 517). */
export const shareGoogle = (token, target) => ({
  [`https://share.google/${token}`]: redirect(`https://www.google.com/share.google?q=${token}`),
  "https://www.google.com/share.google": redirect(target),
});

/** A 308 to Pinterest's API, and a 302 from there. */
export const pinIt = (token, target) => ({
  [`https://pin.it/${token}`]: {
    status: 308,
    headers: { location: `https://api.pinterest.com/url_shortener/${token}/redirect/` },
  },
  [`https://api.pinterest.com/url_shortener/${token}/redirect/`]: { status: 302, headers: { location: target } },
});
