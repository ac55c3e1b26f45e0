// Sets a position up by hand. The engine judges it only when it is done.
import { messageOf } from '../app/notices';
import { SIDES, type Position, type Side, type Square } from '../engine/messages';
import { GameTree } from '../game/tree';
import { button, chip, fill, h, refill, row } from '../view/dom';
import { indexOf } from '../view/orientation';
import type { Context, Mode } from './mode';

const EMPTY = '-';

export class SetupMode implements Mode {
  readonly tab = 'analyse';
  readonly isStudy = false;
  readonly panel: HTMLElement;
  readonly #context: Context;
  readonly #choices = h('div');
  readonly #refusal = h('p', { class: 'feedback bad', role: 'alert' });
  #brush: Side | typeof EMPTY = 'X';
  /** Until it is done or cancelled, whichever tabs are visited meanwhile. */
  #draft: Position | null = null;

  constructor(context: Context) {
    this.#context = context;
    const usual = (): Position => context.starts[this.#position.rules];
    this.panel = h(
      'div',
      { class: 'card' },
      h('h2', {}, 'Set up a position'),
      h('p', { class: 'faint' }, 'Click a square to place a disc, and again to take it away.'),
      this.#choices,
      row(
        button({}, () => this.#lay(EMPTY.repeat(64), this.#position.side), 'Clear'),
        button({}, () => this.#lay(usual().board, usual().side), 'Usual start'),
      ),
      this.#refusal,
      row(
        button({ class: 'primary' }, () => void this.#finish(), 'Done'),
        button({}, () => this.#cancel(), 'Cancel'),
      ),
    );
  }

  get #position(): Position {
    return this.#context.desk.shown.node.position;
  }

  enter(): void {
    const { board, side } =
      this.#draft?.rules === this.#position.rules ? this.#draft : this.#position;
    this.#lay(board, side);
  }

  #cancel(): void {
    this.#draft = null;
    this.#context.switchTo('analyse');
  }

  show(): void {
    const { board, side, colours } = this.#position;
    const option = (isOn: boolean, choose: () => void, ...label: (Node | string)[]): HTMLElement =>
      button({ 'aria-pressed': String(isOn) }, choose, ...label);
    const brush = (content: Side | typeof EMPTY, ...label: (Node | string)[]): HTMLElement => {
      const choose = (): void => {
        this.#brush = content;
        this.show();
      };
      return option(this.#brush === content, choose, ...label);
    };
    const group = (label: string, ...options: HTMLElement[]): HTMLElement =>
      h(
        'div',
        { class: 'field', role: 'group', 'aria-label': label },
        h('span', {}, label),
        row(...options),
      );
    const movers = SIDES.map((each) =>
      option(side === each, () => this.#lay(board, each), chip(each), colours[each]),
    );
    refill(
      this.#choices,
      group(
        'Place',
        ...SIDES.map((each) => brush(each, chip(each), colours[each])),
        brush(EMPTY, 'Empty'),
      ),
      group('To move', ...movers),
    );
  }

  choose(square: Square): void {
    const { board, side } = this.#position;
    const index = indexOf(square);
    const content = board[index] === this.#brush ? EMPTY : this.#brush;
    this.#lay(board.slice(0, index) + content + board.slice(index + 1), side);
  }

  #lay(board: string, side: Side): void {
    const discs = { X: board.split('X').length - 1, O: board.split('O').length - 1 };
    const position = {
      ...this.#position,
      board,
      side,
      discs,
      legal: [],
      margin: null,
      opening: '',
    };
    this.#draft = position;
    fill(this.#refusal);
    this.#context.desk.showScratch(new GameTree(position));
  }

  async #finish(): Promise<void> {
    const { rules, board, side, colours } = this.#position;
    const attachment = new Blob([`${board} ${side}`]);
    try {
      const read = await this.#context.engine.ask(
        'read',
        { name: '', rules, number: 1 },
        { attachment },
      );
      if (read.start.margin !== null) throw new Error('Neither side has a move in this position.');
      const game = GameTree.from(read);
      this.#draft = null;
      this.#context.bring(game, game.root, 'analyse');
      if (read.start.side !== side)
        this.#context.notices.tell(`${colours[side]} has no move and passes.`);
    } catch (error) {
      fill(this.#refusal, messageOf(error));
    }
  }
}
