/** Caches one release's files and serves them offline. Other requests go to the network. */

/** Written in by the build. */
declare const RELEASE: {
  readonly id: string;
  /** The part `app` is always kept. The others are large, and are kept once a page has asked for them by name. */
  readonly parts: Readonly<Record<string, readonly string[]>>;
};

/** TypeScript cannot load a worker's types beside the DOM's, so these are the few that are used. */
interface WorkerEvent {
  readonly request: Request;
  readonly data: string;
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

const addresses = new Set(Object.values(RELEASE.parts).flat().map(addressOf));

/** An empty cache of this name outlasts the release, and tells the next that the part is wanted. */
function wishFor(part: string): string {
  return `rushambo-wants ${scope} ${part}`;
}

async function keep(part: string): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = (RELEASE.parts[part] ?? []).map(addressOf).filter((address) => !kept.has(address));
  await cache.addAll(missing.map((address) => new Request(address, { cache: "no-cache" })));
}

async function install(): Promise<void> {
  for (const part of Object.keys(RELEASE.parts))
    if (part === "app" || (await caches.has(wishFor(part)))) await keep(part);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("message", (event) => {
  // A new release waits until a page asks for it: the open pages may still need the old one's files.
  if (event.data === "update") void worker.skipWaiting();
  else event.waitUntil(caches.open(wishFor(event.data)).then(() => keep(event.data)));
});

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
  // A copy is not marked as redirected, as sandbox.html is on a host that drops the ending.
  event.respondWith(
    kept.then((response) => (response ? new Response(response.body, response) : fetch(request))),
  );
});
