// Copies or saves the game in hand, as the engine writes it.
import { isAbort, messageOf } from '../app/notices';
import { remembered } from '../app/preferences';
import type { Format, GameData, Note } from '../engine/messages';
import { GameTree, type GameNode } from '../game/tree';
import type { Context } from '../modes/mode';
import { button, field, fill, h, menu, row } from '../view/dom';
import { dialog } from './dialog';

const PICTURE_PIXELS = 880;

const KINDS = {
  transcript: {
    label: 'Transcript',
    file: 'game.txt',
    holds: 'The moves of the line that you are in.',
  },
  obf: { label: 'Board', file: 'position.obf', holds: 'The position on the board.' },
  pgn: { label: 'PGN', file: 'game.pgn', holds: 'The whole game, with side lines and comments.' },
  sgf: { label: 'SGF', file: 'game.sgf', holds: 'The whole game, with side lines and comments.' },
  ggf: { label: 'GGF', file: 'game.ggf', holds: 'The main line, for NBoard.' },
  svg: { label: 'Picture', file: 'position.png', holds: 'The position on the board.' },
} satisfies Partial<Record<Format, object>>;

type Kind = keyof typeof KINDS;

/** What the user wrote goes before what a review found. */
function reviewedNote({ note, verdict }: GameNode): Note {
  if (!verdict) return note;
  return { evaluation: verdict.score, ...(verdict.mark && { marks: [verdict.mark] }), ...note };
}

async function pngOf(image: HTMLImageElement): Promise<Blob> {
  await image.decode();
  const height = (PICTURE_PIXELS * image.naturalHeight) / image.naturalWidth;
  const canvas = new OffscreenCanvas(PICTURE_PIXELS, Math.round(height));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export class SaveDialog {
  readonly element: HTMLDialogElement;
  readonly #context: Context;
  readonly #kind = remembered(
    'format',
    menu(Object.entries(KINDS).map(([kind, { label }]) => [kind, label])),
    'transcript',
  );
  readonly #details = { X: h('input'), O: h('input'), event: h('input'), date: h('input') };
  readonly #form = h('div', { class: 'form' });
  readonly #text = h('textarea', { rows: 7, readonly: true, 'aria-label': 'The text to save' });
  readonly #picture = h('img', { alt: 'The position' });
  readonly #note = h('p', { class: 'faint', role: 'status' });
  #writing = new AbortController();
  #written = Promise.resolve();

  constructor(context: Context) {
    this.#context = context;
    this.#kind.addEventListener('change', () => this.#rewrite());
    this.#form.addEventListener('input', () => {
      const { X, O, event, date } = this.#details;
      const details = { players: { X: X.value, O: O.value }, event: event.value, date: date.value };
      Object.assign(context.desk.shown.game.heading, details);
      context.desk.onEdit();
      this.#rewrite();
    });
    const copy = button(
      { class: 'primary', autofocus: true },
      () => this.#attempt(this.#copy()),
      'Copy',
    );
    const save = button({}, () => this.#attempt(this.#download()), 'Save as a file');
    const link = button({}, () => this.#attempt(this.#copyLink()), 'Copy a link');
    const choices = row(field('As', this.#kind), copy, save, context.about.is_public && link);
    this.element = dialog(
      'Copy or save',
      choices,
      this.#note,
      this.#text,
      this.#picture,
      this.#form,
    );
  }

  show(): void {
    const { heading, root } = this.#context.desk.shown.game;
    const { X, O, event, date } = this.#details;
    X.value = heading.players.X;
    O.value = heading.players.O;
    event.value = heading.event;
    date.value = heading.date;
    const { colours } = root.position;
    fill(
      this.#form,
      field(colours.X, X),
      field(colours.O, O),
      field('Event', event),
      field('Date', date),
    );
    this.#rewrite();
    this.element.showModal();
  }

  get #format(): Kind {
    return this.#kind.value as Kind;
  }

  #game(): GameData {
    const { game, node } = this.#context.desk.shown;
    if (this.#format === 'transcript') return GameTree.lineTo(node.end).data();
    if (this.#format === 'obf' || this.#format === 'svg') return new GameTree(node.position).data();
    return game.data(reviewedNote);
  }

  #rewrite(): void {
    this.#writing.abort();
    this.#writing = new AbortController();
    const format = this.#format;
    this.#text.value = '';
    this.#text.hidden = format === 'svg';
    this.#picture.hidden = format !== 'svg';
    this.#form.hidden = !['pgn', 'sgf', 'ggf'].includes(format);
    const request = { game: this.#game(), format };
    this.#written = this.#context.engine
      .ask('write', request, { signal: this.#writing.signal })
      .then(({ text, lost }) => {
        this.#text.value = text;
        if (format === 'svg') this.#picture.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
        fill(
          this.#note,
          KINDS[format].holds,
          lost.length > 0 && ` It has no room for: ${lost.join(', ')}.`,
        );
      });
    this.#attempt(this.#written);
  }

  #attempt(task: Promise<void>): void {
    task.catch((error: unknown) => {
      if (!isAbort(error)) fill(this.#note, h('span', { class: 'feedback bad' }, messageOf(error)));
    });
  }

  async #contents(): Promise<Blob> {
    await this.#written;
    return this.#format === 'svg'
      ? pngOf(this.#picture)
      : new Blob([this.#text.value], { type: 'text/plain' });
  }

  async #copy(): Promise<void> {
    const type = this.#format === 'svg' ? 'image/png' : 'text/plain';
    await navigator.clipboard.write([new ClipboardItem({ [type]: this.#contents() })]);
    fill(this.#note, 'Copied.');
  }

  async #copyLink(): Promise<void> {
    await navigator.clipboard.writeText(this.#context.link());
    fill(this.#note, 'Copied a link to this game and move.');
  }

  async #download(): Promise<void> {
    const href = URL.createObjectURL(await this.#contents());
    h('a', { href, download: KINDS[this.#format].file }).click();
    URL.revokeObjectURL(href);
  }
}
