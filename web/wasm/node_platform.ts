import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { News } from './messages';
import type { Platform } from './platform';

/** `base` is the address of any file in the folder of the build. */
export function nodePlatform(base: string): Platform {
  return {
    cores: availableParallelism(),
    spawn(onNews) {
      // A worker refuses some of the options that Node may have been started with.
      const worker = new Worker(new URL('node_worker.js', base), { execArgv: [] });
      worker.on('error', (error) => onNews({ crash: String(error) }));
      // An engine with nothing to do keeps no program from ending.
      worker.on('message', (news: News) => {
        if ('idle' in news) worker.unref();
        onNews(news);
      });
      return {
        post(order, transfer) {
          worker.ref();
          worker.postMessage(order, transfer);
        },
        close: () => void worker.terminate(),
      };
    },
    load: async (path, unpack) => unpack(new Blob([await readFile(new URL(path, base))]).stream()),
  };
}
