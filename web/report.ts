// The page of `analyze --html`. It shows each move where it was chosen: on the board before it.
import './styles/report.css';
import type { Game, Review, Step, Value } from './engine/messages';
import { GameTree } from './game/tree';
import { endText, nameOf, verdictText } from './game/words';
import { BoardView } from './view/board';
import { button, fill, h, isTyping, menu, refill } from './view/dom';
import { Graph } from './view/graph';
import { lineMarks, valueMarks } from './view/marks';
import { MoveList } from './view/move_list';
import { reviewSummary } from './view/review_summary';
import { Scoreboard } from './view/scoreboard';
import { keysOf, Stepper, type Strides } from './view/stepper';

interface ReviewedGame {
  index: number;
  game: Game;
  review: Review;
  /** One for each move. */
  choices: { values: Value[]; better: Step[] }[];
}

function titleOf({ game }: ReviewedGame): string {
  return `${nameOf(game, game.start, 'X')} – ${nameOf(game, game.start, 'O')}`;
}

class Report {
  readonly #strides: Strides = {
    first: () => this.show(1),
    back: () => this.show(this.#ply - 1),
    forward: () => this.show(this.#ply + 1),
    last: () => this.show(Infinity),
  };
  readonly #board = new BoardView(() => undefined);
  readonly #scoreboard = new Scoreboard();
  readonly #stepper = new Stepper(this.#strides);
  readonly #graph = new Graph((ply) => this.show(ply));
  readonly #moves = new MoveList(({ ply }) => this.show(ply));
  readonly #mistake = button(
    { title: 'Next mistake (M)' },
    () => this.#toMistake(),
    'Next mistake',
  );
  readonly #title = h('h1');
  readonly #facts = h('p', { class: 'faint' });
  readonly #verdict = h('p', { class: 'verdict', 'aria-live': 'polite' });
  readonly #better = h('div', { class: 'row better' });
  readonly #summary = h('div');
  #reviewed: ReviewedGame;
  #tree: GameTree;
  /** The move that is about to be played, or one more than all at the end. */
  #ply = 1;
  /** How many moves of the better line stand on the board, if that is shown. */
  #betterMoves: number | null = null;

  constructor(first: ReviewedGame, gameMenu: HTMLElement) {
    this.#reviewed = first;
    this.#tree = GameTree.from(first.game);
    const controls = h('div', { class: 'controls' }, ...this.#stepper.buttons, this.#mistake);
    const stage = [this.#scoreboard.element, this.#board.element, controls];
    document.body.prepend(
      h('header', {}, gameMenu, this.#title, this.#facts),
      h(
        'main',
        {},
        h('section', { class: 'stage' }, ...stage),
        h(
          'section',
          { class: 'side' },
          h('div', { class: 'card choice' }, this.#verdict, this.#better),
          h('div', { class: 'card' }, this.#graph.element, this.#summary),
          h('div', { class: 'card record' }, this.#moves.element),
        ),
      ),
    );
    this.#board.element.addEventListener('click', ({ clientX, detail }) => {
      const { left, width } = this.#board.element.getBoundingClientRect();
      if (detail > 0) this.show(this.#ply + (clientX < left + width / 2 ? -1 : 1));
    });
    const keys: Partial<Record<string, () => void>> = {
      ...keysOf(this.#strides),
      m: () => this.#toMistake(),
      b: () => this.#showBetter((this.#betterMoves ?? -1) + 1),
    };
    document.addEventListener('keydown', (event) => {
      const action = keys[event.key] ?? keys[event.key.toLowerCase()];
      if (!action || isTyping(event) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    });
  }

  open(reviewed: ReviewedGame): void {
    const { game, review } = reviewed;
    this.#reviewed = reviewed;
    this.#tree = GameTree.lineTo(GameTree.from(game).root.end);
    this.#tree.heading = game;
    for (const node of this.#tree.mainLine) node.verdict = review.plies[node.ply - 1] ?? null;
    const { rules } = game.start;
    const facts = [game.event, game.site, game.date, this.#tree.root.end.opening];
    document.title = this.#title.textContent = titleOf(reviewed);
    fill(this.#facts, [...facts, rules !== 'othello' && rules].filter(Boolean).join(' · '));
    const onChoose = (ply: number): void => this.show(ply);
    fill(this.#summary, reviewSummary({ review, heading: game, start: game.start, onChoose }));
    this.#graph.show(review.plies, review.plies.length, review.turning_point);
    this.show(1);
  }

  show(wanted: number): void {
    const { review, choices } = this.#reviewed;
    const ply = Math.max(1, Math.min(review.plies.length + 1, wanted));
    const line = this.#tree.mainLine;
    const { position, step } = line[ply - 1] ?? this.#tree.root;
    const verdict = review.plies[ply - 1];
    this.#board.show(position, step, ply === this.#ply + 1 && this.#betterMoves === null);
    this.#ply = ply;
    this.#betterMoves = null;
    this.#board.mark(valueMarks(choices[ply - 1]?.values ?? [], verdict?.move));
    this.#scoreboard.show(this.#tree.heading, position);
    this.#stepper.show(ply > 1, verdict !== undefined);
    this.#mistake.ariaDisabled = String(this.#nextMistake() === undefined);
    this.#graph.point(verdict ? ply : null);
    this.#moves.show(this.#tree, line[ply]);
    fill(
      this.#verdict,
      verdict
        ? verdictText(verdict, position.colours[verdict.side])
        : endText(position) || 'The record ends here.',
      ply === review.turning_point && ' The result turned here.',
    );
    this.#listBetter();
  }

  get #betterLine(): Step[] {
    return this.#reviewed.choices[this.#ply - 1]?.better ?? [];
  }

  #listBetter(): void {
    const labels = ['Better line', ...this.#betterLine.map(({ move }) => move)];
    const buttons = labels.map((label, moves) => {
      const isShown = moves === this.#betterMoves;
      const toggle = (): void => (isShown ? this.show(this.#ply) : this.#showBetter(moves));
      return button({ class: moves > 0 && 'link', 'aria-pressed': String(isShown) }, toggle, label);
    });
    refill(this.#better, ...(buttons.length > 1 ? buttons : []));
  }

  #showBetter(moves: number): void {
    const line = this.#betterLine;
    this.show(this.#ply);
    if (line.length === 0 || moves > line.length) return;
    const step = line[moves - 1];
    if (step) {
      this.#board.show(step.position, step, true);
      this.#scoreboard.show(this.#tree.heading, step.position);
    }
    this.#board.mark(new Map([...lineMarks(line)].slice(moves)));
    this.#betterMoves = moves;
    this.#listBetter();
  }

  #nextMistake(): number | undefined {
    return this.#reviewed.review.plies.find(({ ply, mark }) => ply > this.#ply && mark)?.ply;
  }

  #toMistake(): void {
    this.show(this.#nextMistake() ?? this.#ply);
  }
}

const games = JSON.parse(document.getElementById('games')?.textContent ?? '[]') as ReviewedGame[];
const [first] = games;
if (first) {
  const gameMenu = menu(games.map((each) => ['', `${each.index}. ${titleOf(each)}`]));
  gameMenu.ariaLabel = 'Game';
  gameMenu.hidden = games.length < 2;
  const report = new Report(first, gameMenu);
  gameMenu.addEventListener('change', () => report.open(games[gameMenu.selectedIndex] ?? first));
  const follow = (): void => report.show(Number.parseInt(location.hash.slice(1), 10) || 1);
  addEventListener('hashchange', follow);
  report.open(first);
  follow();
}
