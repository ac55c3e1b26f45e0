// Every move's value on the board, deepening, and the best lines beside it.
import {
  ALL_MOVES,
  type Analysis,
  type Position,
  type Square,
  type Value,
} from '../engine/messages';
import { textOf } from '../game/address';
import { placementOf, type GameNode } from '../game/tree';
import { endText, outcomeText, valueText } from '../game/words';
import { button, fill, h, refill, row } from '../view/dom';
import { valueMarks } from '../view/marks';
import { Errand, type Context } from './mode';

/** A tab that is left open must not keep every core busy for ever. */
const SECONDS_FOR_POSITION = 30;
const POSITIONS_REMEMBERED = 300;
const LINES_SHOWN = 3;
const MOVES_OF_LINE = 12;

interface Memory {
  analysis: Analysis;
  /** Whether its search ran to its end. */
  isFinished: boolean;
}

function isProved({ moves }: Analysis): boolean {
  return moves.every(({ kind }) => kind === 'proved');
}

function isAsDeep(one: Analysis, two: Analysis): boolean {
  return one.depth === two.depth ? one.confidence >= two.confidence : one.depth > two.depth;
}

function effortText(analysis: Analysis): string {
  const { moves, depth, reaches_end, confidence, nodes, seconds } = analysis;
  if (moves.every(({ kind }) => kind === 'book')) return 'Opening book';
  const reach = reaches_end ? `To the end at ${confidence}%` : `Depth ${depth}`;
  const speed = seconds > 0.02 ? ` · ${(nodes / seconds / 1e6).toFixed(1)} M nodes/s` : '';
  return (isProved(analysis) ? 'Solved' : reach) + speed;
}

function leadText(best: Value, { colours, side }: Position): string {
  return best.kind === 'proved'
    ? `${colours[side]} ${outcomeText(best.score)}`
    : `for ${colours[side]}, estimated`;
}

export class LiveValues {
  readonly element: HTMLElement;
  /** Of the position on the board, while its values are shown. */
  best: Square | undefined;
  readonly #context: Context;
  readonly #memories = new Map<string, Memory>();
  readonly #search = new Errand();
  readonly #score = h('strong', { class: 'score' });
  readonly #lead = h('span');
  readonly #effort = h('span', { class: 'faint effort' });
  readonly #lines = h('div', { class: 'lines' });
  readonly #switch = h('input', { type: 'checkbox', role: 'switch', checked: true });
  readonly #deeper = button({ class: 'link' }, () => this.#start(null), 'Go deeper');
  #isInUse = false;

  constructor(context: Context) {
    this.#context = context;
    this.#switch.addEventListener('change', () => context.desk.onMove(false));
    const words = h('div', { class: 'words' }, this.#lead, row(this.#effort, this.#deeper));
    const toggle = h(
      'label',
      { class: 'switch', title: 'Show values (V)' },
      this.#switch,
      'Values',
    );
    const head = h('div', { class: 'head' }, this.#score, words, toggle);
    this.element = h('div', { class: 'card values' }, head, this.#lines);
  }

  toggle(): void {
    if (this.#isInUse) this.#switch.click();
  }

  /** Until the signal, which must come before the board shows another position. */
  show(signal: AbortSignal): void {
    this.#isInUse = true;
    signal.addEventListener('abort', () => this.#clear());
    this.#search.within(signal);
    this.#deeper.hidden = true;
    const { node } = this.#context.desk.shown;
    fill(
      this.#lead,
      endText(node.position) || (this.#switch.checked ? 'Thinking…' : 'Values are off'),
    );
    if (!this.#switch.checked || node.position.margin !== null) return;
    const memory = this.#memories.get(keyOf(node));
    if (memory) this.#draw(node, memory);
    if (!memory?.isFinished) this.#start(SECONDS_FOR_POSITION);
  }

  #clear(): void {
    this.#isInUse = false;
    this.best = undefined;
    for (const part of [this.#score, this.#lead, this.#effort, this.#lines]) fill(part);
  }

  #start(seconds: number | null): void {
    const { desk, engine, notices } = this.#context;
    const { node } = desk.shown;
    const request = { position: placementOf(node.position), moves: ALL_MOVES, seconds };
    const signal = this.#search.begin();
    const onProgress = (analysis: Analysis): void => this.#learn(node, analysis, false);
    const known = this.#memories.get(keyOf(node))?.analysis.moves ?? [];
    if (seconds === null && known.some(({ kind }) => kind === 'book'))
      this.#memories.delete(keyOf(node));
    this.#deeper.hidden = true;
    notices.watch(
      engine.ask('analyse', request, { signal, onProgress }).then((analysis) => {
        signal.throwIfAborted();
        this.#learn(node, analysis, true);
      }),
    );
  }

  /** A search that begins again does not replace the deeper values of an earlier visit. */
  #learn(node: GameNode, news: Analysis, isFinished: boolean): void {
    const known = this.#memories.get(keyOf(node))?.analysis;
    const isBetter = !known || isProved(news) || isAsDeep(news, known);
    if (!isBetter && !isFinished) return;
    const memory = { analysis: isBetter ? news : known, isFinished };
    this.#memories.delete(keyOf(node));
    this.#memories.set(keyOf(node), memory);
    const [oldest = ''] = this.#memories.keys();
    if (this.#memories.size > POSITIONS_REMEMBERED) this.#memories.delete(oldest);
    this.#draw(node, memory);
  }

  #draw(node: GameNode, { analysis, isFinished }: Memory): void {
    const [best] = analysis.moves;
    if (!best) return;
    this.best = best.move;
    this.#context.board.mark(valueMarks(analysis.moves, node.children[0]?.step?.move));
    fill(this.#score, valueText(best));
    fill(this.#lead, leadText(best, node.position));
    fill(this.#effort, effortText(analysis));
    this.#deeper.hidden = !isFinished || isProved(analysis);
    // A row that stays the same is kept, so that a click on it is not lost.
    const rows = analysis.moves.slice(0, LINES_SHOWN).map((value) => this.#lineOf(value));
    const old = [...this.#lines.children];
    if (rows.every((each, rank) => each.isEqualNode(old[rank] ?? null))) return;
    refill(this.#lines, ...rows.map((each) => old.find((it) => it.isEqualNode(each)) ?? each));
  }

  #lineOf(value: Value): HTMLElement {
    const { desk, notices } = this.#context;
    const moves = value.line.slice(0, MOVES_OF_LINE).map((move, index) => {
      const play = (): void => notices.watch(desk.play(...value.line.slice(0, index + 1)));
      return button({ class: 'quiet', tabindex: index === 0 ? 0 : -1 }, play, move);
    });
    return h('div', {}, h('b', { class: value.kind }, valueText(value)), ...moves);
  }
}

function keyOf({ position }: GameNode): string {
  return position.rules + textOf(position);
}
