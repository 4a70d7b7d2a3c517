// The service worker. It keeps one whole release of the page, so that the page
// starts with no network. It never touches the API's routes.

import { read } from "../../wasm/npm/src/input.js";

interface Waitable extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends Waitable {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const worker = globalThis as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate", listener: (event: Waitable) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};

const { scope } = worker.registration;
const absolute = (url: string) => new URL(url, scope).href;
const kept = new Set([...OFFLINE, URLS["en-moby"]].map(absolute));

// One origin may host the page under several paths.
const prefix = `polyseme ${scope} `;
const release = prefix + VERSION;

/** The page says what its server offers, which can change: its kept copy waits this long for the network. */
const PATIENCE_MS = 300;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  address.hash = "";
  if (event.request.mode === "navigate") address.search = "";
  const url = address.href === absolute("index.html") ? scope : address.href;
  if (!kept.has(url)) return;
  event.respondWith(url === scope ? fresh(event.request) : stored(url, event));
});

async function install() {
  const cache = await caches.open(release);
  const needed = new Set(OFFLINE.map(absolute));
  for (const url of kept) {
    // A name that holds a digest has the same content in an earlier release.
    const earlier = /\/assets\/|\?v=/.test(url) && (await caches.match(url));
    if (earlier) await cache.put(url, earlier);
    else if (needed.has(url)) await store(cache, url, await fetch(url, { cache: "no-cache" }));
  }
}

/** Keeps a gzipped file unpacked, which spares each later start that work. */
async function store(cache: Cache, url: string, response: Response) {
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  const packed = new URL(url).pathname.endsWith(".gz");
  await cache.put(url, packed ? new Response(await read(await response.blob())) : response);
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== release) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function stored(url: string, event: FetchEvent): Promise<Response> {
  const cache = await caches.open(release);
  const copy = await cache.match(url, { ignoreVary: true });
  if (copy) return copy;
  const response = await fetch(url);
  if (response.ok) event.waitUntil(store(cache, url, response.clone()));
  return response;
}

async function fresh(request: Request): Promise<Response> {
  const copy = await caches.match(scope, { cacheName: release, ignoreVary: true });
  if (!copy) return fetch(request);
  return Promise.race([
    fetch(request).then(
      (response) => (response.status < 500 ? response : copy),
      () => copy,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy)),
  ]);
}
