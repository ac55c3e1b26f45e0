// The move list, with the tools that edit it.
import { button, h, row } from '../view/dom';
import { MoveList } from '../view/move_list';
import type { Desk } from './desk';
import type { Notices } from './notices';

export class Notation {
  readonly element: HTMLElement;
  readonly #desk: Desk;
  readonly #notices: Notices;
  readonly #moves: MoveList;
  readonly #opening = h('span', { class: 'faint opening' });
  readonly #promote = button(
    { title: 'Make this the main line (P)' },
    () => this.promote(),
    'Promote',
  );
  readonly #remove = button(
    { title: 'Delete from this move on (Del)' },
    () => this.remove(),
    'Delete',
  );
  readonly #comment = h('textarea', {
    rows: 1,
    placeholder: 'Comment',
    'aria-label': 'Comment',
    dir: 'auto',
  });
  readonly #tools = row(this.#comment, this.#promote, this.#remove);

  constructor(desk: Desk, notices: Notices) {
    this.#desk = desk;
    this.#notices = notices;
    this.#moves = new MoveList((node) => desk.go(node));
    const title = h('div', { class: 'title' }, h('h2', {}, 'Moves'), this.#opening);
    this.element = h('div', { class: 'card record' }, title, this.#moves.element, this.#tools);
    this.#comment.addEventListener('input', () => {
      const { game, node } = desk.shown;
      if (this.#comment.value) node.note.comment = this.#comment.value;
      else delete node.note.comment;
      game.touch();
      desk.onEdit();
    });
    this.#comment.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') this.#comment.blur();
    });
  }

  show(isEditable: boolean): void {
    const { game, node } = this.#desk.shown;
    this.#moves.show(game, node);
    this.#opening.textContent = node.opening;
    this.#tools.hidden = !isEditable;
    this.#promote.ariaDisabled = String(node.isMain);
    this.#remove.ariaDisabled = String(!node.parent);
    const comment = node.note.comment ?? '';
    if (this.#comment.value !== comment) this.#comment.value = comment;
  }

  promote(): void {
    if (this.#tools.hidden) return;
    const { game, node } = this.#desk.shown;
    game.promote(node);
    this.#desk.onMove(false);
  }

  remove(): void {
    const { game, node } = this.#desk.shown;
    if (this.#tools.hidden || !node.step) return;
    const undo = game.remove(node);
    this.#desk.go(node.parent);
    this.#notices.tell(`Deleted ${node.step.move} and what followed.`, () => {
      undo();
      if (this.#desk.shown.game === game) this.#desk.go(node);
    });
  }
}
