// Endgames in which exactly one move wins, played out against a perfect defence.
import { isAbort, messageOf } from '../app/notices';
import { pause } from '../engine/engine';
import {
  ALL_MOVES,
  RULE_SETS,
  type Placement,
  type Position,
  type Square,
  type Value,
} from '../engine/messages';
import { placementIn, textOf } from '../game/address';
import { blankHeading, emptiesOf, GameTree, placementOf, type GameNode } from '../game/tree';
import { endText, other, outcomeText } from '../game/words';
import { millisecondsToShow } from '../view/board';
import { button, fill, h, refill, row } from '../view/dom';
import { lineMarks, playedMark, type Marks } from '../view/marks';
import { DrillRecord } from './drill_record';
import { DrillSource } from './drill_source';
import { Errand, type Context, type Mode } from './mode';

const MS_BETWEEN_MOVES = 200;

interface Exercise {
  game: GameTree;
  /** The last move so far. */
  tip: GameNode;
  signal: AbortSignal;
  stage: 'asking' | 'replying' | 'over';
  /** A second try straight after a slip is practice. */
  isCounted: boolean;
  /** For the tip, after a slip. */
  explanation: Marks;
}

export class DrillMode implements Mode {
  readonly tab = 'drill';
  readonly isStudy = false;
  readonly panel: HTMLElement;
  readonly #context: Context;
  readonly #source: DrillSource;
  readonly #record: DrillRecord;
  readonly #errand = new Errand();
  readonly #title = h('h2', {}, 'Drill endgames');
  readonly #feedback = h('p', { class: 'feedback', 'aria-live': 'polite' });
  readonly #buttons = row();
  readonly #tally = h('div', { class: 'tally' });
  #exercise: Exercise | null = null;

  constructor(context: Context) {
    this.#context = context;
    this.#source = new DrillSource(context);
    this.#record = new DrillRecord(context.engine);
    this.panel = h(
      'div',
      {},
      h('div', { class: 'card' }, this.#title, this.#feedback, this.#buttons),
      h('div', { class: 'card' }, this.#source.element, this.#tally),
    );
  }

  enter(signal: AbortSignal, state: string): void {
    const { desk, notices } = this.#context;
    const [name, text = ''] = (state || this.state()).split('_');
    const rules = RULE_SETS.find((each) => each === name);
    this.#errand.within(signal);
    if (!rules && this.#exercise) {
      desk.scratch = { game: this.#exercise.game, node: this.#exercise.tip };
      return;
    }
    this.#exercise = null;
    this.#source.offer(rules ?? desk.inHand.node.position.rules);
    fill(this.#title, 'Drill endgames');
    this.#say(
      '',
      'In each position exactly one move wins. Find it, and win against a perfect defence.',
    );
    notices.watch(this.#record.load().then(() => this.#showRecord()));
    if (rules) this.#seek((signal) => this.#positionAt(placementIn(text, rules), signal));
  }

  state(): string {
    if (!this.#exercise || this.#exercise.stage === 'over') return '';
    const { position } = this.#exercise.game.root;
    return `${position.rules}_${textOf(position)}`;
  }

  show(): void {
    const { board, desk } = this.#context;
    if (desk.shown.node === this.#exercise?.tip) board.mark(this.#exercise.explanation);
  }

  async choose(square: Square): Promise<void> {
    const exercise = this.#exercise;
    const { desk, notices } = this.#context;
    if (exercise?.stage !== 'asking' || desk.shown.node !== exercise.tip) return;
    if (!exercise.tip.position.legal.includes(square)) return;
    exercise.stage = 'replying';
    const values = await this.#solve(exercise, ALL_MOVES);
    const tried = values.find(({ move }) => move === square);
    if (!tried || tried.score <= 0) return this.#explain(exercise, values, tried);
    await this.#play(exercise, square);
    this.#say('good', `${square} ${outcomeText(tried.score)}. Play on to the end.`);
    notices.watch(this.#defend(exercise));
  }

  async #positionAt(start: Placement, signal: AbortSignal): Promise<Position> {
    const game = { ...blankHeading(), start, note: {}, nodes: [] };
    return (await this.#context.engine.ask('restore', { game }, { signal })).start;
  }

  #seek(find: (signal: AbortSignal) => Promise<Position>): void {
    this.#exercise = null;
    this.#say('', 'Looking for a position…');
    find(this.#errand.begin()).then(
      (position) => this.#pose(position, true),
      (error: unknown) => {
        if (!isAbort(error)) this.#say('bad', messageOf(error));
      },
    );
  }

  #pose(position: Position, isCounted: boolean): void {
    const game = new GameTree(position);
    game.heading.players[position.side] = 'You';
    game.heading.players[other(position.side)] = 'outflank';
    const signal = this.#errand.begin();
    this.#exercise = {
      game,
      tip: game.root,
      signal,
      stage: 'asking',
      isCounted,
      explanation: new Map(),
    };
    fill(this.#title, `${position.colours[position.side]} to play and win`);
    this.#say('', `${emptiesOf(position)} squares are empty, and exactly one move wins.`);
    this.#context.desk.showScratch(game);
    this.#context.scrollToBoard();
  }

  async #solve({ tip, signal }: Exercise, moves: number): Promise<Value[]> {
    const request = { position: placementOf(tip.position), moves, seconds: null };
    return (await this.#context.engine.ask('analyse', request, { signal })).moves;
  }

  async #play(exercise: Exercise, move: Square): Promise<void> {
    const { game, tip, signal } = exercise;
    exercise.tip = await this.#context.desk.extend({ game, node: tip }, [move], signal);
    this.#context.desk.go(exercise.tip);
  }

  async #defend(exercise: Exercise): Promise<void> {
    const { side } = exercise.game.root.position;
    while (exercise.tip.position.margin === null && exercise.tip.position.side !== side) {
      const { step } = exercise.tip;
      const watched = pause(MS_BETWEEN_MOVES + (step ? millisecondsToShow(step) : 0));
      const [best] = await this.#solve(exercise, 1);
      await watched;
      await this.#play(exercise, best?.move ?? '');
    }
    exercise.stage = 'asking';
    if (exercise.tip.position.margin === null) return;
    const practice = exercise.isCounted ? '' : ' A second try is practice, and is not recorded.';
    this.#close(exercise, true, `Solved. ${endText(exercise.tip.position)}${practice}`);
  }

  /** Both lines go into the game, to be stepped through. The right one is numbered on the board. */
  async #explain(exercise: Exercise, [best]: Value[], slip?: Value): Promise<void> {
    if (!best) return;
    const { desk } = this.#context;
    const { game, tip, signal } = exercise;
    const end = await desk.extend({ game, node: tip }, best.line, signal);
    if (slip) await desk.extend({ game, node: tip }, slip.line, signal);
    exercise.explanation = lineMarks(end.path.slice(tip.ply + 1).flatMap(({ step }) => step ?? []));
    if (slip && !exercise.explanation.has(slip.move))
      exercise.explanation.set(slip.move, playedMark());
    const sentence = ({ move, score, line }: Value): string =>
      `${move} ${outcomeText(score)}: ${line.join(' ')}.`;
    this.#close(exercise, false, `${slip ? `No, ${sentence(slip)}\n` : ''}${sentence(best)}`);
    desk.go(tip);
  }

  #close(exercise: Exercise, isSolved: boolean, text: string): void {
    const { desk, notices } = this.#context;
    exercise.stage = 'over';
    if (exercise.isCounted) notices.watch(this.#record.add(exercise.game.root.position, isSolved));
    this.#showRecord();
    this.#say(isSolved ? 'good' : 'bad', text);
    desk.onEdit();
  }

  async #giveUp(exercise: Exercise): Promise<void> {
    if (exercise.stage !== 'asking') return;
    exercise.stage = 'replying';
    await this.#explain(exercise, await this.#solve(exercise, 1));
  }

  #showRecord(): void {
    const retry = (start: Placement): void =>
      this.#seek((signal) => this.#positionAt(start, signal));
    refill(this.#tally, ...this.#record.view(retry));
  }

  #say(style: string, text: string): void {
    const exercise = this.#exercise;
    const isOpen = exercise !== null && exercise.stage !== 'over';
    const next = (): void => this.#seek((signal) => this.#source.next(this.#record, signal));
    const buttons = [
      button({ class: !isOpen && 'primary' }, next, exercise ? 'Next position' : 'Start'),
    ];
    if (exercise) {
      const { game } = exercise;
      const giveUp = (): void => this.#context.notices.watch(this.#giveUp(exercise));
      const analyse = (): void => this.#context.bring(game, exercise.tip, 'analyse');
      if (isOpen) buttons.push(button({}, giveUp, 'Show the solution'));
      else
        buttons.push(
          button({}, () => this.#pose(game.root.position, false), 'Try again'),
          button({}, analyse, 'Analyse it'),
        );
    }
    this.#feedback.className = `feedback ${style}`;
    fill(this.#feedback, text);
    refill(this.#buttons, ...buttons);
  }
}
