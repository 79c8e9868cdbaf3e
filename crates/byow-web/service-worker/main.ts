// Stores the game, and the maker's page once that has been opened, and answers from there.
//
// A build takes over as soon as it is whole, so every page opened from then on is new. A page that
// was already open still needs its own build's files, so they are not deleted on activation.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { Route, Router } from "workbox-routing";

type File = { url: string; revision: string | null; integrity: string };

declare const self: ServiceWorkerGlobalScope;
declare const BUILT: { name: string; game: File[]; maker: File[] };

const { name: BUILD, game: GAME, maker: MAKER } = BUILT;
const FOLDER = self.registration.scope;
/** Caches belong to the origin, which may have other copies of the site. */
const PREFIX = `byow ${FOLDER} `;
const CACHE = `${PREFIX}files`;

const precache = new PrecacheController({
  cacheName: CACHE,
  plugins: [
    {
      // A file that is checked against its hash can come from the HTTP cache, so none is sent twice.
      requestWillFetch: async ({ request }) =>
        request.integrity && request.cache === "default"
          ? new Request(request, { cache: "force-cache" })
          : request,
    },
  ],
});
precache.addToCacheList([...GAME, ...MAKER]);

const router = new Router();
router.registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
// Only an asset's name tells its content, so nothing else may come from another build.
router.registerRoute(
  new Route(
    ({ url }) => url.href.startsWith(`${FOLDER}assets/`),
    async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
  ),
);
// The file is not stored, and the host has another build or is out of reach.
router.setCatchHandler(async ({ request, event }) => {
  if (!(event instanceof FetchEvent)) throw new Error(`${request.url} could not be stored`);
  const notice = isMakers(request) && (await precache.matchPrecache("offline.html"));
  return fetch(request).catch(() => notice || Response.error());
});
router.addFetchListener();

function isMakers({ url }: { url: string }): boolean {
  return url.startsWith(`${FOLDER}maker`);
}

/** Fetches what is missing, and fails unless every file is the one that was built. */
async function store(event: ExtendableEvent): Promise<void> {
  const isOpen = (await self.clients.matchAll({ includeUncontrolled: true })).some(isMakers);
  const wantsMaker = isOpen || (await caches.match("maker.html", { ignoreSearch: true }));
  for (const { url, integrity } of wantsMaker ? [...GAME, ...MAKER] : GAME) {
    const get = async (cache: RequestCache) =>
      router.handleRequest({ event, request: new Request(url, { integrity, cache }) });
    // The HTTP cache may have another build's file.
    await get("default").catch(() => get("reload"));
  }
}

/** A page says which build it is, and hears which one a reload would lead to. */
async function answer(event: ExtendableMessageEvent, page: Client): Promise<void> {
  // Anything on the origin can delete a cache, and the browser does not install a worker twice.
  await store(event);
  page.postMessage(BUILD);
  if (event.data !== BUILD) return;
  // A forced reload goes around the worker, and leaves the page without it.
  await self.clients.claim();
  const isAlone = (await self.clients.matchAll()).every(({ id }) => id === page.id);
  if (!isAlone || self.registration.installing || self.registration.waiting) return;
  await precache.activate(event);
  // Release 1.1.0 had a cache for each build.
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}

self.addEventListener("install", (event) => {
  event.waitUntil(store(event).then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  if (event.source instanceof Client) event.waitUntil(answer(event, event.source));
});
