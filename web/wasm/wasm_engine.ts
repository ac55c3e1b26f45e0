// The engine as two workers, so that the referee answers while the analyst searches. Each starts
// when it is first needed, and again after a failure.
import type { Rules } from '../engine/messages';
import { abortable } from './abortable';
import { loadData, weightsOf, type Download } from './data_files';
import type { Question } from './messages';
import { ModuleWorker, type Listener } from './module_worker';
import type { Platform } from './platform';

export interface Terms {
  threads: number;
  /** By their names on the command line. */
  settings: Record<string, string>;
  onDownload: (download: Download) => void;
  /** Also called for a download that nobody waits for any more. */
  onFailure?: () => void;
  /** Other weights then get a new worker, since a module's memory never shrinks. */
  keepsOneSetOfWeights?: boolean;
}

class Analyst {
  readonly worker: ModuleWorker;
  readonly #platform: Platform;
  readonly #terms: Terms;
  readonly #preparations = new Map<Rules, Promise<void>>();
  readonly #files = new Set<string>();
  #users = 0;
  #isRetired = false;

  constructor(platform: Platform, terms: Terms) {
    this.worker = new ModuleWorker(platform, terms.threads);
    this.#platform = platform;
    this.#terms = terms;
  }

  prepare(rules: Rules): Promise<void> {
    const preparation = this.#preparations.get(rules) ?? this.#keptOpen(() => this.#supply(rules));
    this.#preparations.set(rules, preparation);
    return preparation;
  }

  ask(rules: Rules, question: Question, listener: Listener): Promise<unknown> {
    return this.#keptOpen(async () => {
      await abortable(this.prepare(rules), listener.signal);
      return this.worker.ask(question, listener);
    });
  }

  hasOtherWeightsThan(rules: Rules): boolean {
    return [...this.#preparations.keys()].some((known) => weightsOf(known) !== weightsOf(rules));
  }

  /** Closes once the work in hand is done. */
  retire(): void {
    this.#isRetired = true;
    if (this.#users === 0) this.worker.close(new Error('the engine has changed its rules'));
  }

  async #keptOpen<Result>(work: () => Promise<Result>): Promise<Result> {
    ++this.#users;
    try {
      return await work();
    } finally {
      --this.#users;
      if (this.#isRetired) this.retire();
    }
  }

  async #supply(rules: Rules): Promise<void> {
    const { threads, settings, onDownload, onFailure } = this.#terms;
    try {
      const request = { op: 'configure', settings: { ...settings, threads: String(threads) } };
      await this.worker.ask({ request });
      const files = await loadData(this.#platform, rules, this.#files, onDownload);
      await this.worker.ask({ request: { op: 'prepare', rules }, files });
      for (const name of Object.keys(files)) this.#files.add(name);
    } catch (error) {
      this.#preparations.delete(rules);
      onFailure?.();
      throw error;
    }
  }
}

export class WasmEngine {
  readonly #platform: Platform;
  readonly #terms: Terms;
  #referee: ModuleWorker | undefined;
  #analyst: Analyst | undefined;
  #closure: Error | undefined;

  constructor(platform: Platform, terms: Terms) {
    this.#platform = platform;
    this.#terms = terms;
  }

  async askReferee(question: Question, listener?: Listener): Promise<unknown> {
    if (this.#closure) throw this.#closure;
    if (!this.#referee || this.#referee.ended.aborted) {
      this.#referee = new ModuleWorker(this.#platform, 1);
    }
    return this.#referee.ask(question, listener);
  }

  /** A download that the question has started outlasts its abort. */
  async askAnalyst(rules: Rules, question: Question, listener: Listener = {}): Promise<unknown> {
    return this.#analystFor(rules).ask(rules, question, listener);
  }

  async prepare(rules: Rules): Promise<void> {
    await this.#analystFor(rules).prepare(rules);
  }

  close(): void {
    this.#closure = new Error('the engine is closed');
    this.#referee?.close(this.#closure);
    this.#analyst?.worker.close(this.#closure);
  }

  #analystFor(rules: Rules): Analyst {
    if (this.#closure) throw this.#closure;
    if (this.#terms.keepsOneSetOfWeights && this.#analyst?.hasOtherWeightsThan(rules)) {
      this.#analyst.retire();
      this.#analyst = undefined;
    }
    if (!this.#analyst || this.#analyst.worker.ended.aborted) {
      this.#analyst = new Analyst(this.#platform, this.#terms);
    }
    return this.#analyst;
  }
}
