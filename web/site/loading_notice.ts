// Shows a download, and offers to repeat one that failed.
import { button, fill, h } from '../view/dom';
import { abortable } from '../wasm/abortable';
import type { Download } from '../wasm/data_files';

export class LoadingNotice {
  readonly #bar = h('progress', { 'aria-label': 'Download' });
  readonly #label = h('p');
  readonly #download = h('div', { role: 'status' });
  readonly #failure = h('div', { role: 'alert' });
  readonly element = h('div', {}, this.#download, this.#failure);
  readonly #waiting = new Set<() => void>();

  constructor() {
    addEventListener('online', () => this.#retry());
  }

  show({ rules, loaded, total }: Download): void {
    const text = `Loading the engine for ${rules} (${(total / 1e6).toFixed(1)} MB)`;
    if (this.#label.textContent !== text) this.#label.textContent = text;
    Object.assign(this.#bar, { max: total, value: loaded });
    if (loaded >= total) this.hide();
    else if (!this.#bar.isConnected) {
      fill(this.#download, h('div', { class: 'notice' }, this.#label, this.#bar));
    }
  }

  hide(): void {
    fill(this.#download);
  }

  /** Resolves when it is time to try again. */
  async complain(why: string, signal: AbortSignal): Promise<void> {
    const text = h('p', {}, `The download failed (${why}).`);
    const action = button({}, () => this.#retry(), 'Try again');
    fill(this.#failure, h('div', { class: 'notice failure' }, text, action));
    let wake = (): void => undefined;
    try {
      await abortable(new Promise<void>((resolve) => this.#waiting.add((wake = resolve))), signal);
    } finally {
      this.#waiting.delete(wake);
      if (this.#waiting.size === 0) fill(this.#failure);
    }
  }

  #retry(): void {
    for (const wake of this.#waiting) wake();
  }
}
