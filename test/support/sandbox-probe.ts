/** A listener on loopback, and a script that tries each way from a bot to it, to the app's storage and to the page. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

export async function listener() {
  const server = createServer((_, response) => response.setHeader("access-control-allow-origin", "*").end());
  const heard = { connections: 0 };
  server.on("connection", () => heard.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { heard, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

/** An expression whose promise gives `reached: ` and the ways that worked. */
export function probe(url: string): string {
  return `(async (url) => {
    const settled = (target, ...events) => new Promise((resolve, reject) => {
      for (const event of events) target.addEventListener(event, resolve);
      target.addEventListener("error", (event) => { event.preventDefault(); reject(); });
    });
    const inWorker = (code) => new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    const ways = {
      fetch: () => WorkerGlobalScope.prototype.fetch.call(self, url, { mode: "no-cors" }),
      request() { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
      socket: () => settled(new WebSocket(url.replace("http", "ws")), "open"),
      events: () => settled(new EventSource(url), "open"),
      script: () => WorkerGlobalScope.prototype.importScripts.call(self, url),
      module: () => Function("url", "return import(url)")(url),
      font: () => new FontFace("font", "url(" + url + ")").load(),
      worker: () => settled(new Worker(url), "message"),
      nested: () => settled(inWorker("fetch('" + url + "').then(() => postMessage(1), reportError)"), "message"),
      peer: () => new RTCPeerConnection(),
      database: () => settled(indexedDB.open("rushambo"), "success"),
      caches: async () => (await caches.keys()).join().match(/rushambo/)[0],
      cached: async () => (await caches.open("bot")).add(url),
      files: () => navigator.storage.getDirectory(),
      page: () => top.document,
      origin: () => origin.match(/http/)[0],
    };
    const reached = [];
    await Promise.allSettled(Object.entries(ways).map(async ([name, way]) => { await way(); reached.push(name); }));
    return "reached: [" + reached + "]";
  })(${JSON.stringify(url)})`;
}
