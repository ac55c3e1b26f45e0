// What differs between browsers and Node.
import type { Bytes, News, Order } from './messages';

export interface Port {
  post: (order: Order, transfer: ArrayBuffer[]) => void;
  close: () => void;
}

export type Unpack = (packed: ReadableStream<Bytes>) => Promise<Bytes>;

export interface Platform {
  /** 1 where threads cannot share memory. */
  cores: number;
  spawn: (onNews: (news: News) => void) => Port;
  /** `path` is relative to the folder of the build. */
  load: (path: string, unpack: Unpack) => Promise<Bytes>;
}

/** Part of the engine did not arrive. It is worth asking again. */
export class Unavailable extends Error {}
