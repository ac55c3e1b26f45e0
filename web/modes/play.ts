// A game against the engine. It is the game in hand, and rests while another mode is in charge.
import { pause } from '../engine/engine';
import {
  ALL_MOVES,
  SIDES,
  type BySide,
  type Result,
  type Side,
  type Square,
} from '../engine/messages';
import { Clock, timeText } from '../game/clock';
import { placementOf, type GameNode } from '../game/tree';
import { endText, other } from '../game/words';
import { millisecondsToShow } from '../view/board';
import { button, fill, h, refill, row } from '../view/dom';
import { valueMarks } from '../view/marks';
import { Errand, type Context, type Mode } from './mode';
import { HIGHEST_LEVEL, PlayForm, type Terms } from './play_form';
import { REVIEWED } from './review';

const SECONDS_FOR_HINT = 1;
const MS_BETWEEN_TICKS = 100;
/** So that the eye can tell the engine's move from the one before. */
const MS_BETWEEN_MOVES = 250;

interface Match extends Terms {
  /** The last move of the game, whatever lines were tried from there. */
  tip: GameNode;
  /** Moves up to this one were given, and cannot be taken back. */
  firstPly: number;
  /** What the clock showed when each turn began. */
  times: Map<GameNode, BySide<number>>;
  /** How it ended. */
  ending: string;
}

export class PlayMode implements Mode {
  readonly tab = 'play';
  readonly isStudy = false;
  readonly panel = h('div', { class: 'card' });
  readonly #context: Context;
  readonly #form: PlayForm;
  readonly #turn = new Errand();
  readonly #hint = new Errand();
  readonly #title = h('h2');
  readonly #status = h('p', { class: 'feedback', 'aria-live': 'polite' });
  readonly #buttons = row();
  readonly #goBack = button(
    { class: 'link' },
    () => this.#context.switchTo('play'),
    'Back to the game',
  );
  #match: Match | null = null;
  /** It rests while the terms of another are being chosen. */
  #left: Match | null = null;

  constructor(context: Context) {
    this.#context = context;
    this.#form = new PlayForm(context, (terms) => this.#begin(terms));
  }

  enter(signal: AbortSignal): void {
    this.#match = this.#matchInHand();
    this.#left = null;
    this.#turn.within(signal);
    const timer = setInterval(() => this.#tick(), MS_BETWEEN_TICKS);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.#match?.clock?.run(null);
      this.#showClock(null);
    });
    this.#form.reset();
    if (this.#match) this.#advance(this.#match, this.#match.tip);
  }

  /** For `resume`. Empty unless the game in hand is one that can go on. */
  progress(): string {
    const match = this.#matchInHand();
    if (!match || match.ending) return '';
    const { human, level, firstPly, tip, clock } = match;
    const times = clock ? [clock.left.X, clock.left.O, clock.increment].map(Math.ceil) : [];
    return [human, level, firstPly, tip.ply, ...times].join('_');
  }

  resume(progress: string): void {
    this.#match = this.#matchIn(progress);
    this.#left = null;
  }

  #matchInHand(): Match | null {
    const match = this.#match ?? this.#left;
    return match && this.#context.desk.inHand.game.nodes.includes(match.tip) ? match : null;
  }

  #matchIn(progress: string): Match | null {
    const [human, ...numbers] = progress.split('_');
    const [level = 0, firstPly = 0, ply = -1, X = 0, O = 0, increment = 0] = numbers.map(Number);
    const { game } = this.#context.desk.inHand;
    const tip = game.mainLine[ply];
    if (!tip || (human !== 'X' && human !== 'O') || !(level >= 1 && level <= HIGHEST_LEVEL))
      return null;
    const clock = X > 0 && O > 0 ? new Clock({ X, O }, increment) : null;
    return { game, human, level, clock, tip, firstPly, times: new Map(), ending: '' };
  }

  show(signal: AbortSignal): void {
    this.#hint.within(signal);
    this.#draw();
  }

  async choose(square: Square): Promise<void> {
    const match = this.#match;
    const { desk, notices } = this.#context;
    if (!desk.shown.node.position.legal.includes(square)) return;
    if (!match) notices.tell('Start a game first, or move freely under Analyse.');
    if (!match || !this.#isUsersTurn(match)) return;
    const signal = this.#turn.begin();
    match.clock?.press(match.human);
    this.#advance(match, await desk.extend(desk.inHand, [square], signal));
  }

  #isUsersTurn({ tip, human, ending }: Match): boolean {
    return !ending && tip.position.side === human && this.#context.desk.shown.node === tip;
  }

  #begin(terms: Terms): void {
    const { game, human, level } = terms;
    const tip = game.root.end;
    game.heading.players[human] = 'You';
    game.heading.players[other(human)] = `outflank level ${level}`;
    // This locale writes the year first.
    game.heading.date = new Date().toLocaleDateString('sv');
    // The game that is put aside must keep its own match until then.
    this.#context.bring(game, tip, 'play');
    this.#match = { ...terms, tip, firstPly: tip.ply, times: new Map(), ending: '' };
    this.#advance(this.#match, tip);
  }

  /** Begins the turn at a node. */
  #advance(match: Match, tip: GameNode): void {
    const { desk, notices } = this.#context;
    const { side, margin } = tip.position;
    const signal = this.#turn.begin();
    match.tip = tip;
    match.game.promote(tip);
    if (margin !== null && !match.ending) {
      const winner = margin === 0 ? null : margin > 0 ? 'X' : 'O';
      this.#finish(match, { winner, margin }, endText(tip.position));
    }
    if (!match.ending) {
      if (match.clock) match.times.set(tip, { ...match.clock.left });
      match.clock?.run(side);
      if (side !== match.human) notices.watch(this.#reply(match, signal));
    }
    desk.go(tip);
  }

  async #reply(match: Match, signal: AbortSignal): Promise<void> {
    const { desk, engine } = this.#context;
    const { game, tip, level, clock } = match;
    const { side } = tip.position;
    const watched = pause(MS_BETWEEN_MOVES + (tip.step ? millisecondsToShow(tip.step) : 0));
    const time = { seconds: clock?.left[side] ?? null, increment: clock?.increment ?? 0 };
    const request = { position: placementOf(tip.position), level, ...time };
    const move = await engine.ask('move', request, { signal });
    clock?.press(side);
    await watched;
    this.#advance(match, await desk.extend({ game, node: tip }, [move], signal));
  }

  #finish(match: Match, result: Result, how: string): void {
    const { engine, notices } = this.#context;
    const outcome = result.winner === match.human ? 'You win.' : result.winner ? 'You lose.' : '';
    this.#turn.begin();
    match.clock?.run(null);
    match.ending = `${outcome} ${how}`.trim();
    match.game.heading.result = result;
    if (match.tip.ply === match.firstPly) return;
    const written = engine.ask('write', { game: match.game.data(), format: 'json' });
    notices.watch(
      written.then(({ text }) => engine.ask('keep', { shelf: 'games', line: text.trim() })),
    );
  }

  #forfeit(match: Match, loser: Side, deed: string): void {
    const how = `${match.tip.position.colours[loser]} ${deed}.`;
    this.#finish(match, { winner: other(loser), margin: null }, how);
    this.#context.desk.go(match.tip);
  }

  #tick(): void {
    const match = this.#match;
    const loser = match?.clock?.tick(!this.#context.engine.isLost);
    if (match && loser) this.#forfeit(match, loser, 'ran out of time');
    this.#showClock(match?.clock ?? null);
  }

  #showClock(clock: Clock | null): void {
    for (const side of SIDES) {
      this.#context.scoreboard.clocks[side].textContent = clock ? timeText(clock.left[side]) : '';
    }
  }

  #lastOwnMove({ tip, human, firstPly }: Match): GameNode | undefined {
    return tip.path.reverse().find(({ step, ply }) => step?.side === human && ply > firstPly);
  }

  #takeBack(match: Match): void {
    const move = this.#lastOwnMove(match);
    if (!move?.parent) return;
    match.game.remove(move);
    match.ending = '';
    match.clock?.run(null);
    const times = match.times.get(move.parent);
    if (match.clock && times) match.clock.left = { ...times };
    this.#advance(match, move.parent);
  }

  async #giveHint({ tip }: Match): Promise<void> {
    const { board, engine } = this.#context;
    const request = {
      position: placementOf(tip.position),
      moves: ALL_MOVES,
      seconds: SECONDS_FOR_HINT,
    };
    const { moves } = await engine.ask('analyse', request, {
      signal: this.#hint.begin(),
      onProgress: (analysis) => board.mark(valueMarks(analysis.moves)),
    });
    board.mark(valueMarks(moves));
    fill(this.#status, `Your move. The engine would play ${moves[0]?.move ?? ''}.`);
  }

  #leaveMatch(match: Match): void {
    this.#turn.begin();
    match.clock?.run(null);
    this.#left = match.ending ? null : match;
    this.#match = null;
    this.#context.desk.onMove(false);
  }

  #draw(): void {
    const match = this.#match;
    const first = match ? this.#title : this.#form.element;
    const rest = match ? [this.#status, this.#buttons] : [this.#goBack];
    if (!this.panel.contains(first)) refill(this.panel, first, ...rest);
    this.#goBack.hidden = !this.#left;
    this.#showClock(match?.clock ?? null);
    if (!match) return;
    const { desk, notices } = this.#context;
    const { tip, human, level, ending } = match;
    const turn = tip.position.side === human ? 'Your move.' : 'The engine is thinking…';
    fill(this.#title, `You play ${tip.position.colours[human]} against level ${level}`);
    fill(
      this.#status,
      ending || (desk.shown.node === tip ? turn : 'Go to the last move to play on.'),
    );
    const takeBack = button(
      { disabled: !this.#lastOwnMove(match) },
      () => this.#takeBack(match),
      'Take back',
    );
    const review = (): void => this.#context.switchTo('review', REVIEWED);
    const hint = (): void => {
      if (this.#isUsersTurn(match)) notices.watch(this.#giveHint(match));
    };
    const buttons = ending
      ? [button({ class: 'primary' }, review, 'Review the game'), takeBack]
      : [
          button({ 'aria-disabled': String(!this.#isUsersTurn(match)) }, hint, 'Hint'),
          takeBack,
          button({}, () => this.#forfeit(match, human, 'resigned'), 'Resign'),
        ];
    refill(
      this.#buttons,
      ...buttons,
      button({}, () => this.#leaveMatch(match), 'New game'),
    );
  }
}
