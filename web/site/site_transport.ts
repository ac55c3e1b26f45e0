// Answers the board's requests as `outflank board` does, with no server.
import { randomSeed, type Transport } from '../engine/engine';
import type { About, GameData, Placement, Reply, Rules, Shelf } from '../engine/messages';
import type { Listener } from '../wasm/module_worker';
import { Unavailable, type Platform } from '../wasm/platform';
import { WasmEngine } from '../wasm/wasm_engine';
import type { LoadingNotice } from './loading_notice';
import { keep, recall } from './shelves';

/** Small enough for a phone. */
const HASH_MIB = 32;
const REFEREE_REQUESTS = ['new', 'play', 'restore', 'list', 'read', 'write'];

interface Request {
  op: string;
  rules?: Rules;
  position?: Placement;
  game?: GameData;
  shelf: Shelf;
  line: string;
}

/** The replies of a task, which gives the answer. */
async function* repliesOf(
  task: (onProgress: (progress: unknown) => void) => Promise<unknown>,
): AsyncIterable<Reply> {
  const replies = new ReadableStream<Reply>({
    start(controller) {
      task((progress) => controller.enqueue({ progress })).then(
        (answer) => {
          controller.enqueue({ answer });
          controller.close();
        },
        (error: unknown) => controller.error(error),
      );
    },
  }).getReader();
  for (let next = await replies.read(); !next.done; next = await replies.read()) yield next.value;
}

export function siteTransport(platform: Platform, notice: LoadingNotice): Transport {
  const threads = platform.cores;
  const engine = new WasmEngine(platform, {
    threads,
    settings: { hash: `${HASH_MIB}`, seed: `${randomSeed()}` },
    onDownload: (download) => notice.show(download),
    onFailure: () => notice.hide(),
    keepsOneSetOfWeights: true,
  });

  async function about(): Promise<About> {
    const version = (await engine.askReferee({ request: { op: 'version' } })) as string;
    return { version, rules: 'othello', threads, has_base: false, is_public: true };
  }

  async function answer(
    request: Request,
    file: Blob | undefined,
    listener: Listener,
  ): Promise<unknown> {
    if (request.op === 'about') return about();
    if (request.op === 'given') return null;
    if (request.op === 'recall') return recall(request.shelf);
    if (request.op === 'keep') return keep(request.shelf, request.line);
    const question = {
      request,
      attachment: new Uint8Array((await file?.arrayBuffer()) ?? new ArrayBuffer(0)),
    };
    const rules = request.position?.rules ?? request.game?.start.rules ?? request.rules;
    return rules === undefined || REFEREE_REQUESTS.includes(request.op)
      ? engine.askReferee(question, listener)
      : engine.askAnalyst(rules, question, listener);
  }

  return (request, file, signal) =>
    repliesOf(async (onProgress) => {
      for (;;) {
        try {
          return await answer(request as Request, file, { signal, onProgress });
        } catch (error) {
          if (!(error instanceof Unavailable)) throw error;
          await notice.complain(error.message, signal);
        }
      }
    });
}
