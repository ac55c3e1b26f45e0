// The weights, guides and books, which are fetched for one rule set at a time.
import type { Rules } from '../engine/messages';
import type { Bytes } from './messages';
import { Unavailable, type Platform } from './platform';

const FILES_OF = {
  othello: ['lines.weights', 'lines.guide', 'othello.book'],
  reversi: ['lines.weights', 'lines.guide', 'reversi.book'],
  cascade: ['chain.weights', 'chain.guide', 'cascade.book'],
} as const;

type DataName = (typeof FILES_OF)[Rules][number];

export function weightsOf(rules: Rules): DataName {
  return FILES_OF[rules][0];
}

/** From tools/web. Each file is gzipped, and its path changes with its content. */
declare const DATA_FILES: Record<DataName, { path: string; bytes: number }>;

export interface Download {
  rules: Rules;
  /** In bytes. */
  loaded: number;
  total: number;
}

async function unpack(
  packed: ReadableStream<Bytes>,
  count: (bytes: number) => void,
): Promise<Bytes> {
  const counter = new TransformStream<Bytes, BufferSource>({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const plain = packed.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}

/** Those of the rule set that are not `known`. */
export async function loadData(
  platform: Platform,
  rules: Rules,
  known: ReadonlySet<string>,
  onDownload: (download: Download) => void,
): Promise<Record<string, Bytes>> {
  const names = FILES_OF[rules].filter((name) => !known.has(name));
  const total = names.reduce((sum, name) => sum + DATA_FILES[name].bytes, 0);
  let loaded = 0;
  const count = (bytes: number): void => onDownload({ rules, loaded: (loaded += bytes), total });
  count(0);
  const files: Record<string, Bytes> = {};
  for (const name of names) {
    try {
      files[name] = await platform.load(DATA_FILES[name].path, (packed) => unpack(packed, count));
    } catch (cause) {
      const why = cause instanceof Error ? cause.message : String(cause);
      throw new Unavailable(`${name} did not load: ${why}`, { cause });
    }
  }
  return files;
}
