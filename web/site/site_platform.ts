// Data files are kept by the page, since a first visit fetches them before the service worker runs.
import { bodyOf, browserPlatform } from '../wasm/browser_platform';
import type { Platform } from '../wasm/platform';
import { dataCacheName } from './cache_names';

export function sitePlatform(): Platform {
  const folder = new URL('.', location.href).href;
  // A browser may deny the page any storage.
  const opened = (async () => caches.open(dataCacheName(folder)))().catch(() => undefined);
  return {
    ...browserPlatform(folder),
    async load(path, unpack) {
      const cache = await opened;
      const kept = await cache?.match(path);
      const known = kept && (await unpack(bodyOf(kept)).catch(() => undefined));
      if (known) return known;
      // Past the browser's own cache, which might hold a copy that has failed before.
      const response = await fetch(path, { cache: 'no-store' });
      const copy = response.clone();
      const bytes = await unpack(bodyOf(response));
      await cache?.put(path, copy).catch(console.warn);
      return bytes;
    },
  };
}
