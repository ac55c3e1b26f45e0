import { RULE_SETS, type Rules } from '../engine/messages';
import { GameTree } from '../game/tree';
import type { Context } from '../modes/mode';
import { button, h } from '../view/dom';
import { dialog } from './dialog';

const DESCRIPTIONS: Record<Rules, string> = {
  othello: 'The tournament game. Black moves first.',
  reversi: 'The board starts empty, and the first four discs fill the centre. White moves first.',
  cascade: 'Each flipped disc flips too, in a chain. Red moves first, against Blue.',
};

export function newGameDialog(context: Context): HTMLDialogElement {
  const choice = (title: string, text: string, act: () => void): HTMLElement => {
    const choose = (): void => {
      element.close();
      act();
    };
    return button(
      { class: 'option' },
      choose,
      h('b', {}, title),
      h('span', { class: 'faint' }, text),
    );
  };
  const games = RULE_SETS.map((rules) =>
    choice(rules, DESCRIPTIONS[rules], () => {
      const game = new GameTree(context.starts[rules]);
      context.bring(game, game.root);
    }),
  );
  const setup = choice(
    'Set up a position',
    'Place the discs by hand, under the rules now in use.',
    () => context.switchTo('setup'),
  );
  const element = dialog('New board', ...games, setup);
  return element;
}
