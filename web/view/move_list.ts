// The moves of a game, with its side lines and comments.
import type { GameNode, GameTree } from '../game/tree';
import { button, chip, fill, h, reveal } from './dom';

export class MoveList {
  readonly element = h('div', { class: 'moves', role: 'group', 'aria-label': 'Moves' });
  readonly #onChoose: (node: GameNode) => void;
  readonly #buttons = new Map<GameNode, HTMLElement>();
  #game: GameTree | null = null;
  #version = -1;

  constructor(onChoose: (node: GameNode) => void) {
    this.#onChoose = onChoose;
  }

  show(game: GameTree, current: GameNode | undefined): void {
    const hadFocus = this.element.contains(document.activeElement);
    if (game !== this.#game || game.version !== this.#version) this.#build(game);
    const chosen = current && this.#buttons.get(current);
    const tabStop = chosen ?? this.#buttons.values().next().value;
    for (const element of this.#buttons.values()) {
      element.ariaCurrent = element === chosen ? 'step' : null;
      element.tabIndex = element === tabStop ? 0 : -1;
    }
    if (hadFocus) tabStop?.focus({ preventScroll: true });
    if (chosen) reveal(chosen, this.element);
    else if (current) this.element.scrollTop = 0;
  }

  #build(game: GameTree): void {
    this.#game = game;
    this.#version = game.version;
    this.#buttons.clear();
    const [first] = game.root.children;
    const moves = first
      ? this.#line(first)
      : [h('p', { class: 'faint' }, 'Click a square to play, or paste or drop a game.')];
    fill(this.element, h('div', { class: 'line' }, ...commentOf(game.root), ...moves));
  }

  #line(first: GameNode): HTMLElement[] {
    const parts = [];
    for (let node: GameNode | undefined = first; node; node = node.children[0]) {
      parts.push(this.#move(node), ...commentOf(node));
      if (node.step?.forces_pass) parts.push(h('span', { class: 'passed' }, 'pass'));
      const [main, ...others] = node.parent?.children ?? [];
      for (const side of main === node ? others : []) {
        const attributes = { class: 'line branch', role: 'group', 'aria-label': 'Side line' };
        parts.push(h('div', attributes, ...this.#line(side)));
      }
    }
    return parts;
  }

  #move(node: GameNode): HTMLElement {
    const { step, ply, note, verdict, position } = node;
    if (!step) return h('span');
    const mark = note.marks?.find((each) => !each.startsWith('$')) ?? verdict?.mark ?? '';
    const gravity = { '?': 'mistake', '??': 'blunder' }[mark] ?? '';
    const spoken = `${ply}. ${position.colours[step.side]} ${step.move} ${gravity}`.trim();
    const element = button(
      { class: `move ${gravity}`, 'aria-label': spoken },
      () => this.#onChoose(node),
      h('small', {}, ply),
      chip(step.side),
      step.move + mark,
    );
    this.#buttons.set(node, element);
    return element;
  }
}

function commentOf({ note }: GameNode): HTMLElement[] {
  return note.comment ? [h('p', { class: 'comment', dir: 'auto' }, note.comment)] : [];
}
