import { execFileSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";

function makeCertificate() {
  const folder = mkdtempSync(join(tmpdir(), "plainlink-cert-"));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=loopback.test";
  const options = "-addext basicConstraints=CA:FALSE -keyout key -out cert";
  execFileSync("openssl", `${request} ${options}`.split(" "), { cwd: folder, stdio: "ignore" });
  const [key, cert] = ["key", "cert"].map((file) => readFileSync(join(folder, file)));
  rmSync(folder, { recursive: true });
  return { key, cert };
}

export const html = (body) =>
  `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>Page</title>${body}`;

/** A proxy on loopback that answers for every host itself, over http and https, and never dials out. */
export async function startServer() {
  const requests = [];
  const routes = new Map();
  const answered = new EventEmitter();
  let fallback = html("<p>Arrived</p>");

  async function respond(request, response) {
    const { method, headers } = request;
    const url = request.url.startsWith("/") ? `https://${headers.host}${request.url}` : request.url;
    const received = { method, url, headers, body: await text(request).catch(() => "") };
    requests.push(received);
    const route = routes.get(url.split("?")[0]) ?? fallback;
    const reply = typeof route === "function" ? await route(received) : route;
    if (reply.hangUp) return void request.socket.destroy();
    const { status = 200, headers: extra, body = "" } = typeof reply === "string" ? { body: reply } : reply;
    response.writeHead(status, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store", ...extra });
    response.end(body);
    answered.emit("request");
  }

  const maxHeaderSize = 4 * 1024 * 1024;
  const secure = https.createServer({ ...makeCertificate(), maxHeaderSize }, respond);
  const proxy = http.createServer({ maxHeaderSize }, respond);
  proxy.on("connect", (_request, socket) => {
    socket.on("error", () => {});
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    secure.emit("connection", socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  return {
    port: proxy.address().port,
    /** Everything received, the browser's own calls included: `{ method, url, headers, body }`, with the raw URL. */
    requests,
    /** Answers a URL, whatever its query, with HTML, with `{ status, headers, body }` or `{ hangUp }`, or by a function of the request. */
    route: (address, reply) => routes.set(address, reply),
    /** The requests for pages, in order. Browsers mark these with Upgrade-Insecure-Requests. */
    pages: () => requests.filter(({ headers }) => headers["upgrade-insecure-requests"]),
    pageUrls() {
      return this.pages().map(({ url }) => url);
    },
    async firstPage() {
      const signal = AbortSignal.timeout(30_000);
      while (this.pages().length === 0) await once(answered, "request", { signal });
      return this.pages()[0];
    },
    /** Sets the answer for URLs that have no route. */
    otherwise(reply) {
      fallback = reply;
    },
    clear: () => requests.splice(0),
    close() {
      proxy.closeAllConnections();
      proxy.close();
    },
  };
}
