import { once } from "node:events";
import { createServer } from "node:http";

export const SAMPLE = "/search?q=salam%20lang&utm_campaign=fall&page=2&debug#top";

const escapeHtml = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const page = (body) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Try Plainlink</title>
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">
<style>
  body { max-width: 46rem; margin: 3rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui; }
  li { margin-bottom: 1rem; }
  code, a { overflow-wrap: anywhere; }
  input { box-sizing: border-box; width: 100%; margin-block: 0.5rem; padding: 0.4rem; font: inherit; }
</style>${body}`;

function linksPage(origin) {
  const shared = `${origin}/item/42?color=red&utm_source=news&fbclid=IwAR0abc`;
  const links = {
    "Campaign tags go, and every other byte stays": origin + SAMPLE,
    "So do click ids": shared,
    "A server redirects to a tracked address": `${origin}/redirect`,
    "A search engine's click logger is skipped": `https://www.google.com/url?q=${encodeURIComponent(shared)}`,
    "A signed link stays whole": `${origin}/file.pdf?utm_source=app&X-Amz-Signature=ab12`,
  };
  const items = Object.entries(links).map(
    ([what, url]) => `<li>${what}<br><a href="${escapeHtml(url)}">${escapeHtml(url)}</a>`,
  );
  return page(`<h1>Try Plainlink</h1>
<p>Open a link to see what this local server receives. Then open Plainlink from the toolbar's extensions button.</p>
<ul>${items.join("")}</ul>
<h2>Copy</h2>
<label>Copy this link<input readonly onfocus="this.select()" value="${escapeHtml(shared)}"></label>
<label>and paste it here<input></label>`);
}

/** Serves a page of links to try, and tells each visit what was received. `received` lists those URLs. */
export async function startDemoServer() {
  const received = [];
  const server = createServer((request, response) => {
    const url = request.url.startsWith("/") ? origin + request.url : request.url;
    if (url === `${origin}/redirect`) return response.writeHead(302, { location: "/landing?id=7&gclid=Cj0K" }).end();
    response.setHeader("content-type", "text/html; charset=utf-8");
    if (url === `${origin}/`) return response.end(linksPage(origin));
    if (url.startsWith(`${origin}/`)) received.push(url);
    return response.end(
      page(`<h1>The server received</h1><p><code>${escapeHtml(url)}</code><p><a href="/">Back to the links</a>`),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const origin = `http://127.0.0.1:${port}`;
  return { origin, port, received, close: () => server.close().closeAllConnections() };
}
