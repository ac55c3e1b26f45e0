// One game in a list to choose from.
import type { GameSummary } from '../engine/messages';
import { counted, resultText } from '../game/words';
import { button, h } from './dom';

export function gameRow(game: GameSummary, onChoose: () => void): HTMLElement {
  const { number, players, event, date, result, moves } = game;
  const title =
    players.X || players.O
      ? [h('bdi', {}, players.X || '?'), ' – ', h('bdi', {}, players.O || '?')]
      : [`${moves > 0 ? 'Game' : 'Position'} ${number}`];
  const facts = [event, date, moves > 0 && counted(moves, 'move')].filter(Boolean).join(' · ');
  return h(
    'li',
    {},
    button(
      { class: 'quiet' },
      onChoose,
      h('span', {}, ...title, h('small', { class: 'faint' }, facts)),
      h('b', {}, resultText(result)),
    ),
  );
}
