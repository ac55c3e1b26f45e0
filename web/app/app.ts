// The frame of the page: the board, the tabs, and the mode that is in charge of both.
import { helpDialog } from '../dialogs/help';
import { newGameDialog } from '../dialogs/new_game';
import { OpenDialog } from '../dialogs/open';
import { SaveDialog } from '../dialogs/save';
import type { Engine } from '../engine/engine';
import type { About, Position, Rules, Square } from '../engine/messages';
import { GameTree, type GameNode } from '../game/tree';
import { situationText } from '../game/words';
import { AnalyseMode } from '../modes/analyse';
import { DrillMode } from '../modes/drill';
import { ExploreMode } from '../modes/explore';
import { LiveValues } from '../modes/live_values';
import type { Context, Mode, ModeName } from '../modes/mode';
import { PlayMode } from '../modes/play';
import { RetryMode } from '../modes/retry';
import { ReviewMode } from '../modes/review';
import { SetupMode } from '../modes/setup';
import { BoardView } from '../view/board';
import { button, fill, h } from '../view/dom';
import { iconButton } from '../view/icons';
import { Scoreboard } from '../view/scoreboard';
import { keysOf, Stepper, type Strides } from '../view/stepper';
import { Bookmark, placeIn, type Place } from './bookmark';
import { Desk, type Cursor } from './desk';
import { listenToKeys } from './keys';
import { Notation } from './notation';
import { messageOf, Notices } from './notices';
import { applyTheme, switchTheme } from './preferences';
import { RecentGames } from './recent_games';

const TABS = [
  ['analyse', 'Analyse'],
  ['review', 'Review'],
  ['explore', 'Explore'],
  ['play', 'Play'],
  ['drill', 'Drill'],
] as const;

class App implements Context {
  readonly desk: Desk;
  readonly board = new BoardView((square) => this.#choose(square));
  readonly scoreboard = new Scoreboard();
  readonly recent: RecentGames;
  readonly opener: OpenDialog;
  readonly #strides: Strides = {
    first: () => this.#stride(({ game }) => game.root),
    back: () => this.#stride(({ node }) => node.parent),
    forward: () => this.#stride(({ node }) => node.children[0]),
    last: () => this.#stride(({ node }) => node.end),
  };
  readonly #stepper = new Stepper(this.#strides);
  readonly #situation = h('p', { class: 'situation', 'aria-live': 'polite' });
  readonly #panel = h('div', { class: 'panel' });
  readonly #tabs = new Map<ModeName, HTMLElement>();
  readonly #notation: Notation;
  readonly #bookmark: Bookmark;
  readonly #modes: Record<ModeName, Mode> & { play: PlayMode };
  #mode: Mode;
  #modeLife = new AbortController();
  #positionLife = new AbortController();
  #turns = Promise.resolve();

  constructor(
    readonly engine: Engine,
    readonly notices: Notices,
    readonly about: About,
    readonly starts: Record<Rules, Position>,
  ) {
    const game = new GameTree(starts[about.rules]);
    this.desk = new Desk(engine, { game, node: game.root });
    this.desk.onMove = (isStep) => this.#showPosition(isStep);
    this.desk.onEdit = () => this.#showGame();
    this.#notation = new Notation(this.desk, notices);
    this.#bookmark = new Bookmark(engine, starts, () => ({
      cursor: this.desk.inHand,
      mode: this.#mode.tab === 'analyse' ? '' : this.#mode.tab,
      state: this.#modes[this.#mode.tab].state?.() ?? '',
      match: this.#modes.play.progress(),
    }));
    this.recent = new RecentGames(engine);
    this.opener = new OpenDialog(this);
    const values = new LiveValues(this);
    const retry = new RetryMode(this);
    const review = new ReviewMode(this, values, retry);
    this.#mode = new AnalyseMode(values);
    this.#modes = {
      analyse: this.#mode,
      review,
      retry,
      explore: new ExploreMode(this),
      play: new PlayMode(this),
      drill: new DrillMode(this),
      setup: new SetupMode(this),
    };
    this.#lay(values, review);
  }

  switchTo(name: ModeName, state = ''): void {
    this.#modeLife.abort();
    this.#modeLife = new AbortController();
    this.desk.scratch = null;
    this.#mode = this.#modes[name];
    document.body.dataset.mode = name;
    for (const [tab, element] of this.#tabs) {
      element.ariaCurrent = tab === this.#mode.tab ? 'page' : null;
    }
    const hadFocus = this.#panel.contains(document.activeElement);
    fill(this.#panel, this.#mode.panel);
    this.#mode.enter?.(this.#modeLife.signal, state);
    this.#showPosition(false);
    if (!hadFocus) return;
    const first = this.#panel.querySelector<HTMLElement>('button:enabled:not([hidden])');
    (first ?? this.#tabs.get(this.#mode.tab))?.focus({ preventScroll: true });
  }

  bring(game: GameTree, node: GameNode, mode?: ModeName): void {
    this.#putAside();
    this.desk.inHand = { game, node };
    this.switchTo(mode ?? (this.#mode.isStudy ? this.#mode.tab : 'analyse'));
    this.scrollToBoard();
  }

  async bringBack(address: string): Promise<void> {
    this.#putAside();
    await this.follow(address);
    this.scrollToBoard();
  }

  link(): string {
    return new URL(`#${this.#bookmark.fieldsAt(this.desk.shown).toString()}`, location.href).href;
  }

  scrollToBoard(): void {
    this.scoreboard.element.scrollIntoView({ block: 'nearest' });
  }

  /** One that is still as it was opened is not worth a place among the recent games. */
  #putAside(): void {
    const { game } = this.desk.inHand;
    this.#bookmark.turnPage();
    this.notices.clear();
    if (game.version > 0) this.notices.watch(this.recent.add(game, location.hash));
  }

  /** Keeps the game in hand if the address is bad. */
  async follow(hash: string): Promise<void> {
    let place: Place = { cursor: this.desk.inHand, mode: '', state: '', match: '' };
    try {
      if (hash.length > 1) place = await placeIn(hash, this.engine);
    } catch (error) {
      this.notices.complain(`The address holds no game: ${messageOf(error)}`);
    }
    this.desk.inHand = place.cursor;
    // The address may be the only place that has it.
    if (place.cursor.game.root.children.length > 0) place.cursor.game.touch();
    if (place.match) this.#modes.play.resume(place.match);
    this.switchTo(
      [...this.#tabs.keys()].find((tab) => tab === place.mode) ?? 'analyse',
      place.state,
    );
  }

  #showPosition(isStep: boolean): void {
    this.#positionLife.abort();
    this.#positionLife = new AbortController();
    const { position, step } = this.desk.shown.node;
    this.board.show(position, step, isStep);
    this.#situation.textContent = situationText(position, step);
    this.#showGame();
    this.#mode.show(this.#positionLife.signal);
  }

  #showGame(): void {
    const { game, node } = this.desk.shown;
    const isDecided = game.heading.result !== null && node === game.root.end;
    this.scoreboard.show(game.heading, node.position, isDecided);
    this.#stepper.show(node.parent !== null, node.children.length > 0);
    this.#notation.show(this.#mode.isStudy);
    this.#bookmark.update();
  }

  /** Each waits for the one before it, so that they keep their order however fast they come. */
  #inTurn(action: () => Promise<void> | void): void {
    const turn = this.#turns.then(action);
    this.notices.watch(turn);
    this.#turns = turn.catch(() => undefined);
  }

  #choose(square: Square): void {
    if (this.engine.isLost) return;
    this.#inTurn(async () => {
      if (this.#mode.choose) return this.#mode.choose(square);
      if (this.desk.shown.node.position.legal.includes(square)) await this.desk.play(square);
    });
  }

  #stride(goal: (from: Cursor) => GameNode | null | undefined): void {
    const go = (): void => this.desk.go(goal(this.desk.shown));
    if (this.engine.isLost) go();
    else this.#inTurn(go);
  }

  /** To the move above or below, among those that could be played in place of the last. */
  #goAside(offset: number): boolean {
    const { node } = this.desk.shown;
    const siblings = node.parent?.children ?? [];
    this.desk.go(siblings[siblings.indexOf(node) + offset]);
    return siblings.length > 1;
  }

  #lay(values: LiveValues, review: ReviewMode): void {
    const saver = new SaveDialog(this);
    const starter = newGameDialog(this);
    const help = helpDialog(this.about);
    const commands = {
      n: () => starter.showModal(),
      o: () => this.opener.show(),
      s: () => saver.show(),
      '?': () => help.showModal(),
      t: () => this.board.turn(),
      r: () => this.board.mirror(),
    };
    for (const [name, label] of TABS) {
      if (name === 'explore' && !this.about.has_base) continue;
      this.#tabs.set(
        name,
        button({}, () => this.switchTo(name), label),
      );
    }
    const actions = [
      iconButton('new', 'New', 'N', commands.n),
      iconButton('open', 'Open', 'O', commands.o),
      iconButton('save', 'Save', 'S', commands.s),
    ];
    for (const action of actions) action.append(h('span', { class: 'wide' }, action.ariaLabel));
    const header = h(
      'header',
      {},
      h('h1', {}, h('img', { src: 'icon.svg', alt: '' }), 'outflank'),
      h('nav', { 'aria-label': 'Modes' }, ...this.#tabs.values()),
      h(
        'div',
        { class: 'actions' },
        ...actions,
        iconButton('theme', 'Light or dark', '', switchTheme),
        iconButton('help', 'Help', '?', commands['?']),
      ),
    );
    const controls = h(
      'div',
      { class: 'controls' },
      iconButton('turn', 'Turn the board', 'T', commands.t),
      ...this.#stepper.buttons,
      iconButton('mirror', 'Mirror the board', 'R', commands.r),
    );
    const stage = [this.scoreboard.element, this.board.element, controls, this.#situation];
    const main = h(
      'main',
      {},
      h('section', { class: 'stage' }, ...stage),
      h('section', { class: 'side' }, this.#panel, this.#notation.element),
    );
    document.body.prepend(header, main, starter, this.opener.element, saver.element, help);
    listenToKeys(
      {
        ...keysOf(this.#strides),
        ...commands,
        ArrowUp: () => this.#goAside(-1),
        ArrowDown: () => this.#goAside(1),
        ' ': () => values.best !== undefined && this.#choose(values.best),
        v: () => values.toggle(),
        m: () => this.#mode === review && review.toNextMistake(),
        p: () => this.#notation.promote(),
        Delete: () => this.#notation.remove(),
        Undo: () => this.notices.undo(),
      },
      (square) => this.#choose(square),
    );
  }
}

async function launch(engine: Engine, notices: Notices): Promise<void> {
  const startOf = async (rules: Rules): Promise<Position> =>
    (await engine.ask('new', { rules })).start;
  const [about, given, othello, reversi, cascade] = await Promise.all([
    engine.ask('about', {}),
    engine.ask('given', {}),
    startOf('othello'),
    startOf('reversi'),
    startOf('cascade'),
  ]);
  const app = new App(engine, notices, about, { othello, reversi, cascade });
  const isFresh = location.hash.length <= 1;
  const recall = (): Promise<string> => engine.ask('recall', { shelf: 'address' }).catch(() => '');
  await app.follow(isFresh ? (await recall()).trim() : location.hash);
  addEventListener('popstate', () => notices.watch(app.follow(location.hash)));
  if (given) await app.opener.take([new File([given.text], given.name)], isFresh);
}

export function startApp(engine: Engine): void {
  applyTheme();
  const notices = new Notices();
  document.body.append(notices.element);
  engine.onConnection = (isLost) => notices.showConnection(isLost);
  notices.watch(launch(engine, notices));
}
