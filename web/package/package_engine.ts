// The package's interface, over the requests of tools/wasm/package_requests.cpp.
import { randomSeed } from '../engine/engine';
import { RULE_SETS, type Game } from '../engine/messages';
import type { Bytes } from '../wasm/messages';
import type { Listener } from '../wasm/module_worker';
import type { Platform } from '../wasm/platform';
import { canShareMemory } from '../wasm/stop_sign';
import { WasmEngine } from '../wasm/wasm_engine';
import type * as api from './outflank';

type Options = api.CallOptions & api.Limits & { onProgress?: (progress: never) => void };
type Bench = Awaited<ReturnType<api.Engine['bench']>>;

const MOST_THREADS = 64;

/** A copy, since it is handed over to a worker. */
function bytesOf(input: api.Input): Bytes {
  if (typeof input === 'string') return new TextEncoder().encode(input);
  if (ArrayBuffer.isView(input)) return new Uint8Array(input);
  throw new TypeError('an input is a string or a Uint8Array');
}

function settingsOf(values: Record<string, string | number | undefined>): Record<string, string> {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

function engineOver(wasm: WasmEngine, usualRules: api.Rules, threads: number): api.Engine {
  function referee<T>(request: object, input: api.Input, options: api.CallOptions): Promise<T> {
    const { rules = usualRules, signal } = options;
    const question = { request: { rules, ...request }, attachment: bytesOf(input) };
    return wasm.askReferee(question, { signal }) as Promise<T>;
  }

  async function analyst<T>(request: object, input: api.Input, options: Options): Promise<T> {
    const { depth, seconds, nodes, level, signal, onProgress } = options;
    const settings = settingsOf({ depth, 'move-time': seconds, nodes, level });
    // The input may name rules of its own.
    const { rules } = await referee<api.Position>(
      { op: 'text_position', moves: [] },
      input,
      options,
    );
    const question = {
      request: { rules, settings, reports: onProgress !== undefined, ...request },
      attachment: bytesOf(input),
    };
    return wasm.askAnalyst(rules, question, { signal, onProgress } as Listener) as Promise<T>;
  }

  async function start({ rules = usualRules, signal }: api.CallOptions): Promise<string> {
    const game = (await wasm.askReferee({ request: { op: 'new', rules } }, { signal })) as Game;
    return `${game.start.board} ${game.start.side}`;
  }

  return {
    threads,
    solve(input, { best = 1, winLossDraw = false, ...options } = {}) {
      return analyst({ op: 'text_solve', best, win_loss_draw: winLossDraw }, input, options);
    },
    search: (input, { best = 1, ...options } = {}) =>
      analyst({ op: 'text_search', best }, input, options),
    chooseMove: (input, { clock, ...options } = {}) =>
      analyst({ op: 'text_move', clock }, input, options),
    review: (input, options = {}) => analyst({ op: 'text_review' }, input, options),
    position: async (input, { moves = [], ...options } = {}) =>
      referee({ op: 'text_position', moves }, input ?? (await start(options)), options),
    async convert(input, format, options = {}) {
      const game = await referee<Game>({ op: 'text_game' }, input, options);
      return (await referee<{ text: string }>({ op: 'write', game, format }, '', options)).text;
    },
    async bench() {
      const part = (rules: api.Rules): Promise<Bench> =>
        wasm.askAnalyst(rules, { request: { op: 'bench', rules } }) as Promise<Bench>;
      const [lines, chain] = [await part('othello'), await part('cascade')];
      return { ...lines, nodes: lines.nodes + chain.nodes, seconds: lines.seconds + chain.seconds };
    },
    close: () => wasm.close(),
  };
}

export async function createEngineOn(
  platform: Platform,
  options: api.EngineOptions = {},
): Promise<api.Engine> {
  const { rules = 'othello', hash, book = true, onDownload = () => undefined } = options;
  const { threads: wanted = Math.min(platform.cores, MOST_THREADS), seed = randomSeed() } = options;
  if (!RULE_SETS.includes(rules)) throw new RangeError(`"${rules}" is no rule set`);
  if (!Number.isInteger(wanted) || wanted < 1 || wanted > MOST_THREADS) {
    throw new RangeError(`threads: ${wanted} is no whole number from 1 to ${MOST_THREADS}`);
  }
  const threads = canShareMemory() ? wanted : 1;
  const settings = settingsOf({ hash, seed, book: book ? undefined : 'none' });
  const wasm = new WasmEngine(platform, { threads, settings, onDownload });
  try {
    await wasm.prepare(rules);
  } catch (error) {
    wasm.close();
    throw error;
  }
  return engineOver(wasm, rules, threads);
}
