import type { Review, Side, Verdict } from '../engine/messages';
import { GameTree, type GameNode } from '../game/tree';
import { counted, verdictText } from '../game/words';
import { button, fill, h, refill, row } from '../view/dom';
import { Graph } from '../view/graph';
import { mistakesOf, reviewSummary } from '../view/review_summary';
import type { LiveValues } from './live_values';
import { Errand, type Context, type Mode } from './mode';
import type { RetryMode } from './retry';

/** The state that asks for a review at once. */
export const REVIEWED = 'reviewed';

interface Study {
  /** The main line when the review began. */
  line: GameNode[];
  /** Of the last moves, while it runs. */
  verdicts: Verdict[];
  review: Review | null;
}

export class ReviewMode implements Mode {
  readonly tab = 'review';
  readonly isStudy = true;
  readonly panel: HTMLElement;
  readonly #context: Context;
  readonly #values: LiveValues;
  readonly #retry: RetryMode;
  readonly #errand = new Errand();
  readonly #graph = new Graph((ply) => this.#goBefore(ply));
  readonly #body = h('div');
  readonly #verdict = h('p', { class: 'verdict', 'aria-live': 'polite' });
  readonly #next = button(
    { title: 'Next mistake (M)' },
    () => this.toNextMistake(),
    'Next mistake',
  );
  readonly #choice = h('div', { class: 'choice' }, this.#verdict, this.#next);
  readonly #studies = new WeakMap<GameNode, Study>();
  #running: Study | null = null;

  constructor(context: Context, values: LiveValues, retry: RetryMode) {
    this.#context = context;
    this.#values = values;
    this.#retry = retry;
    this.panel = h('div', { class: 'card review' }, this.#graph.element, this.#choice, this.#body);
  }

  /** A review holds for as long as the main line has the same end. */
  get #study(): Study | undefined {
    return this.#running ?? this.#studies.get(this.#context.desk.inHand.game.root.end);
  }

  enter(signal: AbortSignal, state: string): void {
    this.#errand.within(signal);
    signal.addEventListener('abort', () => (this.#running = null));
    const hasMoves = this.#context.desk.inHand.game.root.children.length > 0;
    if (state === REVIEWED && hasMoves && !this.#study) this.#start();
  }

  state(): string {
    return this.#study ? REVIEWED : '';
  }

  show(signal: AbortSignal): void {
    this.#draw();
    if (!this.#running) this.#values.show(signal);
  }

  toNextMistake(): void {
    const { node } = this.#context.desk.inHand;
    const mistakes = this.#study?.verdicts.filter(({ mark }) => mark) ?? [];
    const next = mistakes.find(({ ply }) => ply > node.ply + 1) ?? mistakes[0];
    if (next) this.#goBefore(next.ply);
  }

  /** To where the move was chosen. */
  #goBefore(ply: number): void {
    this.#context.desk.go(this.#study?.line[ply - 1]);
  }

  #start(): void {
    const { desk, engine, notices } = this.#context;
    const { game } = desk.inHand;
    const { end } = game.root;
    const study: Study = { line: end.path, verdicts: [], review: null };
    const line = GameTree.lineTo(end);
    line.heading = game.heading;
    const attach = (verdicts: Verdict[]): void => {
      study.verdicts = verdicts;
      for (const node of study.line)
        node.verdict = verdicts.find(({ ply }) => ply === node.ply) ?? null;
      game.touch();
    };
    const onProgress = (verdict: Verdict): void => {
      attach([verdict, ...study.verdicts.filter(({ ply }) => ply > verdict.ply)]);
      desk.onEdit();
      this.#draw();
    };
    const signal = this.#errand.begin();
    const run = async (): Promise<void> => {
      try {
        study.review = await engine.ask('review', { game: line.data() }, { signal, onProgress });
        attach(study.review.plies);
        this.#studies.set(end, study);
      } finally {
        if (this.#running === study) this.#stop();
      }
    };
    this.#running = study;
    notices.watch(run());
    desk.onMove(false);
  }

  #stop(): void {
    this.#errand.begin();
    this.#running = null;
    this.#context.desk.onMove(false);
  }

  readonly #stopButton = button({}, () => this.#stop(), 'Stop');
  readonly #progress = h('progress', { 'aria-label': 'Review' });
  readonly #waiting = row(this.#progress, this.#stopButton);

  #draw(): void {
    const study = this.#study;
    const { game, node } = this.#context.desk.inHand;
    this.#graph.element.toggleAttribute('hidden', !study);
    this.#choice.hidden = !study?.review;
    if (!study) {
      refill(this.#body, ...this.#invitation(game.root.end.ply));
      return;
    }
    const { line, verdicts, review } = study;
    const verdict = line[node.ply] === node ? line[node.ply + 1]?.verdict : null;
    this.#graph.show(verdicts, line.length - 1, review?.turning_point ?? null);
    this.#graph.point(verdict?.ply ?? null);
    if (!review) {
      this.#progress.value = verdicts.length / (line.length - 1);
      if (!this.#body.contains(this.#waiting)) refill(this.#body, this.#waiting);
      return;
    }
    const elsewhere = node.isMain ? 'The game ends here.' : 'This is a side line.';
    fill(
      this.#verdict,
      verdict ? verdictText(verdict, node.position.colours[verdict.side]) : elsewhere,
    );
    this.#next.hidden = !verdicts.some(({ mark }) => mark);
    const summary = reviewSummary({
      review,
      heading: game.heading,
      start: game.root.position,
      onChoose: (ply) => {
        this.#goBefore(ply);
        this.#context.scrollToBoard();
      },
      extra: (side) => this.#retryButton(review, line, side),
    });
    const isRough = verdicts.some(({ exact }) => !exact);
    const caveat = 'Decimals here are quick estimates. Those on the board search deeper.';
    refill(this.#body, summary, isRough && h('p', { class: 'faint caveat' }, caveat));
  }

  #invitation(moves: number): HTMLElement[] {
    const text =
      moves === 0
        ? 'Play, paste or open a game, and have each of its moves judged.'
        : `The engine judges the ${counted(moves, 'move')} of the main line, and finds each side’s mistakes.`;
    const start = button(
      { class: 'primary', disabled: moves === 0 },
      () => this.#start(),
      'Review the game',
    );
    return [h('h2', {}, 'Review'), h('p', { class: 'faint' }, text), start];
  }

  #retryButton(review: Review, line: GameNode[], side: Side): HTMLElement | false {
    const mistakes = mistakesOf(review, side).flatMap((verdict) => {
      const before = line[verdict.ply - 1];
      return before ? [{ before, verdict }] : [];
    });
    const retry = (): void => {
      this.#retry.prepare(mistakes);
      this.#context.switchTo('retry');
    };
    const label = `Retry my mistakes as ${line[0]?.position.colours[side] ?? ''}`;
    return mistakes.length > 0 && button({ 'aria-label': label }, retry, 'Retry my mistakes');
  }
}
