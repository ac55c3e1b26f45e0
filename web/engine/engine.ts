import { LONGEST_ATTACHMENT, type Operations, type Reply } from './messages';

/** Carries one request. An abort stops its search. It throws `Lost` if no engine is there. */
export type Transport = (
  request: object,
  attachment: Blob | undefined,
  signal: AbortSignal,
) => AsyncIterable<Reply>;

export class Lost extends Error {}

interface Options<Progress> {
  signal?: AbortSignal;
  attachment?: Blob;
  onProgress?: (progress: Progress) => void;
}

const MS_BETWEEN_PROBES = 700;

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** Rejects if it is aborted. */
export async function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal?.throwIfAborted();
}

export class Engine {
  onConnection: (isLost: boolean) => void = () => undefined;
  readonly #transport: Transport;
  readonly #tab = `${randomSeed()}-${randomSeed()}`;
  #recovery: Promise<void> | null = null;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  get isLost(): boolean {
    return this.#recovery !== null;
  }

  /** Waits out a lost engine. After an abort it rejects, and reports no more progress. */
  async ask<Name extends keyof Operations>(
    op: Name,
    request: Operations[Name]['request'],
    options: Options<Operations[Name]['progress']> = {},
  ): Promise<Operations[Name]['answer']> {
    if ((options.attachment?.size ?? 0) > LONGEST_ATTACHMENT) {
      throw new Error(`the page takes files of up to ${LONGEST_ATTACHMENT / 2 ** 20} MB`);
    }
    for (;;) {
      try {
        const answer = await this.#askOnce({ op, ...request }, options as Options<unknown>);
        return answer as Operations[Name]['answer'];
      } catch (error) {
        options.signal?.throwIfAborted();
        if (!(error instanceof Lost)) throw error;
        await (this.#recovery ??= this.#recover());
      }
    }
  }

  async #askOnce(request: object, options: Options<unknown> = {}): Promise<unknown> {
    const { attachment, onProgress, signal = new AbortController().signal } = options;
    signal.throwIfAborted();
    for await (const reply of this.#transport({ tab: this.#tab, ...request }, attachment, signal)) {
      signal.throwIfAborted();
      if ('error' in reply) throw new Error(reply.error);
      if ('answer' in reply) return reply.answer;
      onProgress?.(reply.progress);
    }
    throw new Lost();
  }

  async #recover(): Promise<void> {
    this.onConnection(true);
    for (let isBack = false; !isBack; ) {
      await pause(MS_BETWEEN_PROBES);
      isBack = await this.#askOnce({ op: 'about' }).then(
        () => true,
        () => false,
      );
    }
    this.#recovery = null;
    this.onConnection(false);
  }
}
