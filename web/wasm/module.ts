// A worker's side: it loads the WebAssembly module of tools/wasm/, and puts questions to it.
import type { Reply } from '../engine/messages';
import type { Bytes, News, Order, Question } from './messages';
import { watch } from './stop_sign';

interface Hooks {
  helpers: number;
  onLine: (line: string) => void;
  isStopped: () => boolean;
}

interface Module extends Hooks {
  _malloc: (size: number) => number;
  _free: (address: number) => void;
  _outflank_ask: (address: number, size: number) => void;
  writeArrayToMemory: (bytes: Bytes, address: number) => void;
  FS: {
    writeFile: (name: string, bytes: Bytes, options: { canOwn: true }) => void;
    unlink: (name: string) => void;
  };
}

async function load(threads: number, onLine: Hooks['onLine']): Promise<Module> {
  const address = new URL(threads > 1 ? 'threads.js' : 'single.js', import.meta.url);
  const script = (await import(address.href)) as { default: (hooks: Hooks) => Promise<Module> };
  return script.default({ helpers: threads - 1, onLine, isStopped: () => false });
}

function ask(
  module: Module,
  { request, attachment = new Uint8Array(), files = {} }: Question,
): void {
  const line = new TextEncoder().encode(`${JSON.stringify(request)}\n`);
  const size = line.length + attachment.length;
  const address = module._malloc(size);
  if (address === 0) throw new Error('out of memory');
  module.writeArrayToMemory(line, address);
  module.writeArrayToMemory(attachment, address + line.length);
  for (const [name, bytes] of Object.entries(files))
    module.FS.writeFile(name, bytes, { canOwn: true });
  module._outflank_ask(address, size);
  for (const name of Object.keys(files)) module.FS.unlink(name);
  module._free(address);
}

/** Gives the function that takes the owner's orders. */
export function serve(tell: (news: News) => void): (order: Order) => void {
  let module: Module | undefined;
  const obey = async (order: Order): Promise<void> => {
    if ('threads' in order) {
      module = await load(order.threads, (line) => tell(JSON.parse(line) as Reply));
    } else if (module) {
      module.isStopped = watch(order.stop);
      ask(module, order);
    }
  };
  return (order) => {
    obey(order).then(
      () => tell({ idle: true }),
      (error: unknown) => tell({ crash: String(error) }),
    );
  };
}
