// Asks for a better move at each of one side's mistakes.
import { ALL_MOVES, type Square, type Value, type Verdict } from '../engine/messages';
import { GameTree, placementOf, type GameNode } from '../game/tree';
import { discsText, scoreText, valueText } from '../game/words';
import { button, fill, h, refill, row } from '../view/dom';
import { playedMark, valueMarks } from '../view/marks';
import { Errand, type Context, type Mode } from './mode';

const SECONDS_TO_JUDGE = 1;
/** In discs. Two estimates as close as this cannot be told apart. */
const TOLERANCE = 1;

export interface Mistake {
  before: GameNode;
  verdict: Verdict;
}

interface Question extends Mistake {
  values: Promise<Value[]>;
  signal: AbortSignal;
  hasErred: boolean;
  /** Once it is answered. */
  revealed: Value[] | null;
}

export class RetryMode implements Mode {
  readonly tab = 'review';
  readonly isStudy = false;
  readonly panel: HTMLElement;
  readonly #context: Context;
  readonly #errand = new Errand();
  readonly #title = h('h2');
  readonly #task = h('p');
  readonly #feedback = h('p', { class: 'feedback', 'aria-live': 'polite' });
  readonly #buttons = row();
  #mistakes: Mistake[] = [];
  #asked = 0;
  #found = 0;
  #question: Question | null = null;

  constructor(context: Context) {
    this.#context = context;
    this.panel = h(
      'div',
      { class: 'card' },
      this.#title,
      this.#task,
      this.#feedback,
      this.#buttons,
    );
  }

  prepare(mistakes: Mistake[]): void {
    this.#mistakes = mistakes;
    this.#asked = this.#found = 0;
  }

  enter(signal: AbortSignal): void {
    this.#errand.within(signal);
    this.#askNext();
  }

  show(): void {
    if (!this.#question) return;
    const { verdict, revealed } = this.#question;
    this.#context.board.mark(
      revealed ? valueMarks(revealed, verdict.move) : new Map([[verdict.move, playedMark()]]),
    );
  }

  async choose(square: Square): Promise<void> {
    const question = this.#question;
    if (!question || question.revealed) return;
    if (!question.before.position.legal.includes(square)) {
      this.#say('', `${square} is no legal move.`);
      return;
    }
    this.#say('', `Judging ${square}…`);
    const values = await question.values;
    question.signal.throwIfAborted();
    const [best] = values;
    const tried = values.find(({ move }) => move === square);
    if (!best || !tried) return;
    const { verdict } = question;
    const loss = best.score - tried.score;
    if (square !== verdict.move && (square === verdict.best || loss <= TOLERANCE)) {
      if (!question.hasErred) ++this.#found;
      this.#reveal(question, values, 'good', `Yes: ${square} scores ${valueText(tried)}.`);
      return;
    }
    question.hasErred = true;
    const cost = `${square} loses ${discsText(loss, tried.kind === 'proved')} discs against the best move.`;
    this.#say(
      'bad',
      `${square === verdict.move ? 'That is the move of the game.' : cost} Try again.`,
    );
  }

  #askNext(): void {
    const { desk, engine, notices } = this.#context;
    const mistake = this.#mistakes[this.#asked++];
    const signal = this.#errand.begin();
    this.#question = null;
    this.#say('', '');
    if (!mistake) {
      fill(this.#title, 'All retried');
      fill(this.#task, `You found ${this.#found} of ${this.#mistakes.length} at the first try.`);
      this.#offer();
      return;
    }
    const { position } = mistake.before;
    const { ply, side, move, mark, score, exact } = mistake.verdict;
    const request = {
      position: placementOf(position),
      moves: ALL_MOVES,
      seconds: SECONDS_TO_JUDGE,
    };
    const values = engine.ask('analyse', request, { signal }).then(({ moves }) => moves);
    notices.watch(values);
    const question = { ...mistake, values, signal, hasErred: false, revealed: null };
    this.#question = question;
    fill(this.#title, `Mistake ${this.#asked} of ${this.#mistakes.length}`);
    fill(
      this.#task,
      `At move ${ply} ${position.colours[side]} played ${move}${mark} ` +
        `(${scoreText(score, exact)}). Find a better move.`,
    );
    this.#offer(
      button({}, () => notices.watch(this.#giveAnswer(question)), 'Show the answer'),
      button({}, () => this.#askNext(), 'Skip'),
    );
    desk.inHand.node = mistake.before;
    desk.showScratch(new GameTree(position, { ...desk.inHand.game.heading, result: null }));
    this.#context.scrollToBoard();
  }

  async #giveAnswer(question: Question): Promise<void> {
    const values = await question.values;
    question.signal.throwIfAborted();
    const best = values.find(({ move }) => move !== question.verdict.move);
    if (!best) return;
    const text = `${best.move} scores ${valueText(best)}: ${best.line.slice(0, 8).join(' ')}`;
    this.#reveal(question, values, '', text);
  }

  #reveal(question: Question, values: Value[], style: string, text: string): void {
    question.revealed = values;
    this.#say(style, text);
    this.#offer(button({ class: 'primary' }, () => this.#askNext(), 'Next'));
    this.show();
  }

  #say(style: string, text: string): void {
    this.#feedback.className = `feedback ${style}`;
    fill(this.#feedback, text);
  }

  #offer(...buttons: HTMLElement[]): void {
    const back = button({}, () => this.#context.switchTo('review'), 'Back to the review');
    refill(this.#buttons, ...buttons, back);
  }
}
