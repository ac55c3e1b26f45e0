// The score after each move: above the line where X is ahead, and shaded where it is proved.
import type { Verdict } from '../engine/messages';
import { fill, svg } from './dom';

const MARGIN = { left: 30, right: 8, top: 8, bottom: 18 };

function forX(score: number, { side }: Verdict): number {
  return side === 'X' ? score : -score;
}

export class Graph {
  readonly element = svg('svg', {
    class: 'graph',
    role: 'img',
    'aria-label': 'The score after each move',
  });
  #verdicts: readonly Verdict[] = [];
  #moves = 1;
  #cursor: number | null = null;
  #turningPoint: number | null = null;

  /** `onChoose` gets the number of a move. */
  constructor(onChoose: (ply: number) => void) {
    // It is laid out in pixels, so that the labels keep their size on a phone.
    new ResizeObserver(() => this.#draw()).observe(this.element);
    this.element.addEventListener('click', ({ clientX }) => {
      const { left, width } = this.element.getBoundingClientRect();
      const share = (clientX - left - MARGIN.left) / (width - MARGIN.left - MARGIN.right);
      onChoose(Math.min(this.#moves, Math.max(1, Math.round(share * this.#moves))));
    });
  }

  /** A review works backward, so the verdicts may be those of the last moves only. */
  show(verdicts: readonly Verdict[], moves: number, turningPoint: number | null): void {
    this.#verdicts = verdicts;
    this.#moves = Math.max(1, moves);
    this.#turningPoint = turningPoint;
    this.#draw();
  }

  point(ply: number | null): void {
    this.#cursor = ply;
    this.#draw();
  }

  #draw(): void {
    const { width, height } = this.element.getBoundingClientRect();
    if (width === 0) return;
    const { left, top } = MARGIN;
    const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
    const verdicts = this.#verdicts;
    const points: [number, number][] = [
      ...verdicts.slice(0, 1).map((it): [number, number] => [it.ply - 1, forX(it.best_score, it)]),
      ...verdicts.map((it): [number, number] => [it.ply, forX(it.score, it)]),
    ];
    const reach = 8 * Math.max(1, ...points.map(([, score]) => Math.ceil(Math.abs(score) / 8)));
    const x = (ply: number): number => left + ((right - left) * ply) / this.#moves;
    const y = (score: number): number => top + ((bottom - top) * (reach - score)) / (2 * reach);
    const band = (style: string, from: number): SVGElement =>
      svg('rect', { class: style, x: from, y: top, width: right - from, height: bottom - top });
    const upright = (style: string, ply: number | null): SVGElement | false =>
      ply !== null && svg('path', { class: style, d: `M${x(ply)},${top}V${bottom}` });

    // Both sides' areas are the same outline, each cut off at the axis by its own viewport.
    const outline = [[points[0]?.[0] ?? 0, 0], ...points, [points.at(-1)?.[0] ?? 0, 0]]
      .map(([ply = 0, score = 0]) => `${x(ply)},${y(score)}`)
      .join(' ');
    const area = (side: string, from: number): SVGElement => {
      const half = (bottom - top) / 2;
      const viewport = { y: from, width, height: half, viewBox: `0 ${from} ${width} ${half}` };
      return svg('svg', viewport, svg('polygon', { class: side, points: outline }));
    };
    const proved = verdicts[verdicts.map(({ exact }) => exact).lastIndexOf(false) + 1];
    const ticks = [10, 20, 30, 40, 50, 60].filter((ply) => ply < this.#moves);
    fill(
      this.element,
      band('plot', left),
      proved && band('proved', x(proved.ply - 1)),
      area('X', top),
      area('O', y(0)),
      svg('path', { class: 'axis', d: `M${left},${y(0)}H${right}` }),
      upright('turn', this.#turningPoint),
      upright('cursor', this.#cursor),
      svg('text', { x: 14, y: top + 4 }, `+${reach}`),
      svg('text', { x: 14, y: y(0) }, 0),
      svg('text', { x: 14, y: bottom - 4 }, `−${reach}`),
      ...ticks.map((ply) => svg('text', { x: x(ply), y: bottom + 10 }, ply)),
      ...verdicts.map((it) => it.mark && dotOf(it, x(it.ply), y(forX(it.score, it)))),
    );
  }
}

/** A blunder differs in shape too. */
function dotOf({ mark }: Verdict, x: number, y: number): SVGElement {
  return mark === '?'
    ? svg('circle', { class: 'mistake', cx: x, cy: y, r: 4 })
    : svg('path', { class: 'blunder', d: `M${x},${y - 6}l6,6l-6,6l-6,-6z` });
}
