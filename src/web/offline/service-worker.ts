/** Caches one release's files and serves them offline. Other requests go to the network. */

/** Written in by the build. */
declare const RELEASE: { readonly id: string; readonly files: readonly string[] };

/** TypeScript cannot load a worker's types beside the DOM's, so these are the few that are used. */
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Includes the scope, so that two copies on one host do not delete each other's caches. */
const CACHE_PREFIX = `rushambo ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

/** Many hosts redirect `index.html` to its folder, and a redirected answer cannot serve a page. */
function addressOf(file: string): string {
  return new URL(new URL(file, scope).pathname.replace(/index\.html$/, ""), scope).href;
}

const addresses = new Set(RELEASE.files.map(addressOf));

worker.addEventListener("install", (event) => {
  const requests = [...addresses].map((address) => new Request(address, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// A new release waits until a page asks for it: the open pages may still need the old one's files.
worker.addEventListener("message", () => void worker.skipWaiting());

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = addressOf(request.url);
  if (request.method !== "GET" || !request.url.startsWith(scope) || !addresses.has(address)) return;
  const kept = caches.match(address, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
