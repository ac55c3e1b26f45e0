// Messages that belong to no one panel.
import { button, fill, h, type Child } from '../view/dom';
import { iconButton } from '../view/icons';

const MS_TO_READ = 7000;

export function messageOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text || 'something went wrong';
}

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

export class Notices {
  readonly #lost = h('div', { role: 'alert' });
  readonly #failure = h('div', { role: 'alert' });
  readonly #news = h('div', { role: 'status' });
  readonly element = h('div', { class: 'notices' }, this.#lost, this.#failure, this.#news);
  #timer = 0;
  #undo: (() => void) | undefined;

  /** For a few seconds. */
  tell(text: string, undo?: () => void): void {
    this.#undo = undo;
    post(this.#news, 'news', text, undo && button({}, () => this.undo(), 'Undo'));
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => fill(this.#news), MS_TO_READ);
  }

  /** What the last news told of, if that can be undone. */
  undo(): void {
    const undo = this.#undo;
    this.#undo = undefined;
    fill(this.#news);
    undo?.();
  }

  /** Until it is closed. */
  complain(text: string): void {
    post(this.#failure, 'failure', text);
  }

  clear(): void {
    this.#undo = undefined;
    fill(this.#failure);
    fill(this.#news);
  }

  showConnection(isLost: boolean): void {
    const text =
      'The engine cannot be reached. Your game is safe in this tab. ' +
      'Start “outflank board” again and open its address, and this tab goes on by itself.';
    fill(this.#lost, isLost && h('div', { class: 'notice failure' }, h('p', {}, text)));
    if (!isLost) this.tell('The engine is back.');
  }

  /** Lets a task run on, and shows its failure. */
  watch(task: Promise<unknown>): void {
    task.catch((error: unknown) => {
      if (!isAbort(error)) this.complain(messageOf(error));
    });
  }
}

function post(place: HTMLElement, style: string, text: string, action?: Child): void {
  const close = iconButton('close', 'Close', '', () => fill(place));
  fill(place, h('div', { class: `notice ${style}` }, h('p', {}, text), action, close));
}
