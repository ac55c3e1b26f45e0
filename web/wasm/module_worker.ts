// The owner's side of one worker, which answers one question at a time.
import type { Reply } from '../engine/messages';
import { abortable } from './abortable';
import type { News, Order, Question } from './messages';
import { Unavailable, type Platform, type Port } from './platform';
import { newSign, raise, type StopSign } from './stop_sign';

export interface Listener {
  /** An abort rejects the answer and stops the search. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: unknown) => void) | undefined;
}

export class ModuleWorker {
  readonly #port: Port;
  readonly #ended = new AbortController();
  #onNews: (news: Reply | { idle: true }) => void = () => undefined;
  #queue: Promise<unknown>;
  #hasStarted = false;
  #stop: StopSign | undefined;

  constructor(platform: Platform, threads: number) {
    this.#port = platform.spawn((news) => this.#hear(news));
    this.#queue = this.#order({ threads }, [], () => undefined).then(
      () => (this.#hasStarted = true),
    );
  }

  /** Aborted when it has crashed or been closed. */
  get ended(): AbortSignal {
    return this.#ended.signal;
  }

  ask(question: Question, { signal, onProgress }: Listener = {}): Promise<unknown> {
    const answer = new Promise((resolve, reject) => {
      this.#queue = this.#queue
        .then(async () => {
          if (signal?.aborted || this.ended.aborted) return;
          const stop = (this.#stop = newSign());
          const halt = (): void => raise(stop);
          signal?.addEventListener('abort', halt);
          const parts = [question.attachment ?? [], Object.values(question.files ?? {})].flat();
          const buffers = parts.map(({ buffer }) => buffer);
          await this.#order({ ...question, stop }, buffers, (reply) => {
            try {
              if ('error' in reply) throw new Error(reply.error);
              if ('answer' in reply) resolve(reply.answer);
              else if (!signal?.aborted) onProgress?.(reply.progress);
            } catch (error) {
              reject(error as Error);
              halt();
            }
          });
          signal?.removeEventListener('abort', halt);
          halt();
          reject(new Error('the search was interrupted'));
        })
        .catch(reject);
    });
    return abortable(abortable(answer, this.ended), signal);
  }

  close(reason: Error): void {
    // A browser lets a busy worker run on for seconds.
    if (this.#stop) raise(this.#stop);
    this.#port.close();
    this.#ended.abort(reason);
  }

  #order(order: Order, transfer: ArrayBuffer[], onReply: (reply: Reply) => void): Promise<void> {
    return new Promise((resolve) => {
      this.#onNews = (news) => ('idle' in news ? resolve() : onReply(news));
      this.#port.post(order, transfer);
    });
  }

  #hear(news: News): void {
    if (!('crash' in news)) this.#onNews(news);
    else if (this.#hasStarted) this.close(new Error(`the engine failed: ${news.crash}`));
    else this.close(new Unavailable(`the engine did not start: ${news.crash}`));
  }
}
