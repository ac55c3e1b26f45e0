import type { Position, Side, Square, Step } from '../engine/messages';
import { passText } from '../game/words';
import { button, fill, h, svg } from './dom';
import type { Mark, Marks } from './marks';
import { indexOf, Orientation } from './orientation';

const MS_FOR_FLIP = 320;
const MS_FOR_LINK = 480;
const MS_FOR_PASS = 1100;

const FOCUS_STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** How long a move takes to watch. */
export function millisecondsToShow({ links, forces_pass }: Step): number {
  const chain = MS_FOR_LINK * Math.max(0, links.length - 1);
  return MS_FOR_FLIP + chain + (forces_pass ? MS_FOR_PASS : 0);
}

class Cell {
  readonly element: HTMLButtonElement;
  readonly #disc = h('span');
  readonly #mark = h('span');
  #spoken = '';

  constructor(onClick: () => void) {
    this.element = button({ class: 'cell', tabindex: -1 }, onClick, this.#disc, this.#mark);
  }

  /** `delay` is that of its flip, if it is to be seen flipping. */
  draw(square: Square, position: Position, isLast: boolean, delay: number | undefined): void {
    const content = position.board.charAt(indexOf(square));
    const isLegal = position.legal.includes(square);
    const disc = h('span', { class: `disc ${content}`, hidden: content === '-' });
    disc.classList.toggle('last', isLast);
    if (delay !== undefined) {
      disc.classList.add('flips');
      disc.style.animationDelay = `${delay}ms`;
    }
    fill(this.#disc, disc);
    this.element.dataset.square = square;
    this.element.classList.toggle('legal', isLegal);
    const holds = content === '-' ? 'empty' : position.colours[content as Side];
    this.#spoken = `${square}, ${isLegal ? 'legal move' : holds}${isLast ? ', last move' : ''}`;
  }

  mark(mark: Mark | undefined): void {
    const styles = ['mark', ...(mark?.styles ?? []), ...(mark?.ghost ? ['ghost', mark.ghost] : [])];
    this.#mark.className = mark ? styles.join(' ') : '';
    fill(this.#mark, mark && h('b', {}, mark.text), mark?.caption && h('small', {}, mark.caption));
    this.element.classList.toggle('marked', mark !== undefined);
    this.element.setAttribute('aria-label', this.#spoken + (mark ? `, ${mark.spoken}` : ''));
  }
}

export class BoardView {
  readonly element: HTMLElement;
  readonly #orientation = new Orientation();
  readonly #cells: Cell[];
  readonly #columns = h('div', { class: 'columns', 'aria-hidden': 'true' });
  readonly #rows = h('div', { class: 'rows', 'aria-hidden': 'true' });
  readonly #chain = svg('svg', { class: 'chain', viewBox: '0 0 8 8', 'aria-hidden': 'true' });
  readonly #pass = h('div', { class: 'pass', 'aria-hidden': 'true' });
  #position: Position | null = null;
  #step: Step | null = null;
  #marks: Marks = new Map();

  constructor(onSquare: (square: Square) => void) {
    this.#cells = Array.from(
      { length: 64 },
      (_, place) => new Cell(() => onSquare(this.#orientation.squareAt(place))),
    );
    const rows = Array.from({ length: 8 }, (_, row) => {
      const cells = this.#cells.slice(8 * row, 8 * row + 8);
      const slots = cells.map(({ element }) => h('div', { role: 'gridcell' }, element));
      return h('div', { role: 'row' }, ...slots);
    });
    const grid = h('div', { class: 'grid', role: 'grid', 'aria-label': 'Board' }, ...rows);
    const felt = h('div', { class: 'felt' }, grid, this.#chain, this.#pass);
    this.element = h('div', { class: 'board' }, this.#columns, this.#rows, felt);
    this.#cells[27]?.element.setAttribute('tabindex', '0');
    grid.addEventListener('keydown', (event) => this.#moveFocus(event));
    // After a click the arrow keys are still for the game, and not for the squares.
    grid.addEventListener('mousedown', (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
  }

  /** Wipes the marks, which belong to one position. */
  show(position: Position, step: Step | null, isAnimated: boolean): void {
    this.#position = position;
    this.#step = step;
    this.#marks = new Map();
    this.#draw(isAnimated);
  }

  mark(marks: Marks): void {
    this.#marks = marks;
    this.#cells.forEach((cell, place) => cell.mark(marks.get(this.#orientation.squareAt(place))));
  }

  turn(): void {
    this.#orientation.turn();
    this.#draw(false);
  }

  mirror(): void {
    this.#orientation.mirror();
    this.#draw(false);
  }

  #draw(isAnimated: boolean): void {
    const position = this.#position;
    if (!position) return;
    const step = this.#step;
    const delays = new Map(
      (isAnimated && step ? step.links : []).flatMap(({ flips }, link) =>
        flips.map((square) => [square, link * MS_FOR_LINK] as const),
      ),
    );
    this.element.dataset.side = position.side;
    this.element.dataset.board = position.board;
    this.#cells.forEach((cell, place) => {
      const square = this.#orientation.squareAt(place);
      cell.draw(square, position, square === step?.move, delays.get(square));
    });
    this.mark(this.#marks);
    fill(this.#columns, ...this.#orientation.labels(1).map((label) => h('span', {}, label)));
    fill(this.#rows, ...this.#orientation.labels(8).map((label) => h('span', {}, label)));
    fill(this.#pass, isAnimated && step?.forces_pass && h('span', {}, passText(step)));
    fill(this.#chain, ...(step && step.links.length > 1 ? this.#arrows(step, isAnimated) : []));
  }

  /** From each link's source to each disc that it flips, with the link's number. */
  #arrows({ links }: Step, isAnimated: boolean): SVGElement[] {
    const centre = (square: Square): [number, number] => {
      const place = this.#orientation.placeOf(square);
      return [(place % 8) + 0.5, Math.floor(place / 8) + 0.5];
    };
    const lines = links.map(({ from, flips }) =>
      flips.map((to) => svg('path', { d: `M${centre(from).join()}L${centre(to).join()}` })),
    );
    const numbers = links.map(({ flips }, link) =>
      flips
        .map(centre)
        .flatMap(([x, y]) => [
          svg('circle', { cx: x, cy: y, r: 0.17 }),
          svg('text', { x, y }, link + 1),
        ]),
    );
    return [...lines, ...numbers].map((parts, index) => {
      const group = svg('g', { class: isAnimated && 'appears' }, ...parts);
      group.style.animationDelay = `${(index % links.length) * MS_FOR_LINK}ms`;
      return group;
    });
  }

  #moveFocus(event: KeyboardEvent): void {
    const step = FOCUS_STEPS[event.key];
    const from = this.#cells.findIndex(({ element }) => element === event.target);
    if (!step || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const within = (line: number): number => Math.min(7, Math.max(0, line));
    const to = 8 * within(Math.floor(from / 8) + step[0]) + within((from % 8) + step[1]);
    this.#cells.forEach(({ element }, place) => (element.tabIndex = place === to ? 0 : -1));
    this.#cells[to]?.element.focus();
  }
}
