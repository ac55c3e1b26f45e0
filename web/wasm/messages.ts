// What a worker and its owner say to each other.
import type { Reply } from '../engine/messages';
import type { StopSign } from './stop_sign';

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Question {
  request: object;
  attachment?: Bytes;
  /** By name. They are in the module's file system for as long as the question takes. */
  files?: Record<string, Bytes>;
}

/** A worker takes the next only when it is `idle`. */
export type Order = { threads: number } | (Question & { stop: StopSign });

export type News = Reply | { idle: true } | { crash: string };
