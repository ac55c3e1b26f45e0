import type { Bytes, News } from './messages';
import type { Platform } from './platform';
import { canShareMemory } from './stop_sign';

export function bodyOf({ ok, body, status }: Response): ReadableStream<Bytes> {
  if (!ok || !body) throw new Error(`the server answered ${status}`);
  return body;
}

/** `base` is the address of any file in the folder of the build. */
export function browserPlatform(base: string): Platform {
  return {
    cores: canShareMemory() ? navigator.hardwareConcurrency : 1,
    spawn(onNews) {
      const worker = new Worker(new URL('worker.js', base), { type: 'module' });
      worker.addEventListener('message', ({ data }: MessageEvent<News>) => onNews(data));
      worker.addEventListener('error', (event) => {
        onNews({ crash: event.message || 'worker.js did not load' });
      });
      return {
        post: (order, transfer) => worker.postMessage(order, transfer),
        close: () => worker.terminate(),
      };
    },
    load: async (path, unpack) => unpack(bodyOf(await fetch(new URL(path, base)))),
  };
}
