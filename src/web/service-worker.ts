// Keeps one whole release of the site for use offline. The network is asked first, so a new release shows at once.

/** The `studio` command puts this before the script, since only it knows the plug-ins. */
declare const SITE: { readonly version: string; readonly files: readonly string[] };

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const PATIENCE_MS = 3000;
const { scope } = self.registration;
const PREFIX = `gridwright ${scope} `;
const CACHE = PREFIX + SITE.version;

async function keepSite(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOlderSites(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/** Some hosts redirect /index.html to /, or the other way. A browser refuses a redirected response as a page. */
async function keptFor(request: Request): Promise<Response | undefined> {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return kept?.redirected ? new Response(kept.body, kept) : kept;
}

async function answer(request: Request): Promise<Response> {
  const kept = await keptFor(request);
  if (kept === undefined) return fetch(request);
  // A chunk is named by its contents, so it is never out of date.
  if (request.url.startsWith(`${scope}chunks/`)) return kept;
  const fresh = fetch(request).then(
    (response) => (response.ok || response.type === "opaqueredirect" ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

self.addEventListener("install", (event) => event.waitUntil(keepSite()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderSites()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

export {};
