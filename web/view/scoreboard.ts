// The two players, above the board.
import { SIDES, type BySide, type Heading, type Position } from '../engine/messages';
import { nameOf } from '../game/words';
import { fill, h } from './dom';

export class Scoreboard {
  readonly element = h('div', { class: 'scoreboard' });
  /** Empty unless a game has a clock. */
  readonly clocks: BySide<HTMLElement> = {
    X: h('span', { class: 'clock', role: 'timer' }),
    O: h('span', { class: 'clock', role: 'timer' }),
  };

  show(heading: Heading, position: Position, isDecided = false): void {
    document.documentElement.dataset.rules = position.rules;
    const players = SIDES.map((side) => {
      const isToMove = !isDecided && position.margin === null && position.side === side;
      const name = nameOf(heading, position, side);
      const discs = `${position.colours[side]} has ${position.discs[side]} discs`;
      return h(
        'div',
        { class: isToMove ? 'player to-move' : 'player' },
        h(
          'span',
          { class: `count ${side}`, role: 'img', 'aria-label': discs },
          position.discs[side],
        ),
        h(
          'span',
          { class: 'name', title: name },
          h('bdi', {}, name),
          isToMove && h('small', {}, 'to move'),
        ),
        this.clocks[side],
      );
    });
    fill(this.element, ...players);
  }
}
