// Keeps the page and the engine's code for use offline, all of one build.
import { dataCacheName, pageCacheName } from '../cache_names';

declare const self: ServiceWorkerGlobalScope;
/** From tools/web. The id changes with any of the files, so that browsers see a new worker. */
declare const BUILD: { id: string; files: string[]; data: Record<string, { path: string }> };

const folder = self.registration.scope;
const cacheName = pageCacheName(folder, BUILD.id);

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  // The page goes by its folder's address, since some hosts redirect index.html there.
  await cache.addAll(['.', ...BUILD.files].map((file) => new Request(file, { cache: 'no-cache' })));
  await self.skipWaiting();
}

async function dropOlderBuilds(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name !== cacheName && name.startsWith(pageCacheName(folder, ''))) await caches.delete(name);
  }
  const current = Object.values(BUILD.data).map(({ path }) => folder + path);
  const data = await caches.open(dataCacheName(folder));
  for (const request of await data.keys()) {
    if (!current.includes(request.url)) await data.delete(request);
  }
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([dropOlderBuilds(), self.clients.claim()]));
});
self.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  if (!['', ...BUILD.files].some((file) => folder + file === address)) return;
  const kept = caches.match(address, { cacheName, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
