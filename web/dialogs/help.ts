import type { About } from '../engine/messages';
import { counted } from '../game/words';
import { h } from '../view/dom';
import { dialog } from './dialog';

const KEYS = [
  ['f5', 'Type a square to play it'],
  ['← →', 'Back and forward (also J and K)'],
  ['Home End', 'To the start and the end'],
  ['↑ ↓', 'Between side lines'],
  ['Space', 'Play the best move'],
  ['V', 'Values on and off'],
  ['P Del', 'Promote a side line; delete from this move on'],
  ['M', 'Next mistake of a review'],
  ['T R', 'Turn and mirror the board'],
  ['N O S', 'New, open and save'],
  ['Tab', 'On the board, the arrows then go from square to square, and Enter plays'],
] as const;

const MARKS = [
  ['estimate', '+1.5', '', 'An estimate of the final margin in discs, for the side to move'],
  ['proved', '+2', 'exact', 'The margin with perfect play, proved'],
  ['book', '+0.5', 'book', 'An estimate from the opening book'],
  ['best', '+3.0', '', 'The best move'],
  ['played', '−1.0', '', 'The move with which the game goes on'],
] as const;

export function helpDialog({ version, threads }: About): HTMLDialogElement {
  const marks = MARKS.flatMap(([style, text, caption, meaning]) => [
    h(
      'dt',
      { class: 'sample' },
      h('span', { class: `mark ${style}` }, h('b', {}, text), caption && h('small', {}, caption)),
    ),
    h('dd', {}, meaning),
  ]);
  const keys = KEYS.flatMap(([names, deed]) => [
    h('dt', {}, ...names.split(' ').map((name) => h('kbd', {}, name))),
    h('dd', {}, deed),
  ]);
  return dialog(
    'Help',
    h(
      'p',
      {},
      'Place a disc so that it traps a line of your opponent’s discs against one of your own, and they ' +
        'flip. A player with no such move passes. When neither can move, the one with more discs wins.',
    ),
    h('h3', {}, 'On the squares'),
    h('dl', {}, ...marks),
    h('h3', {}, 'Keys'),
    h('dl', {}, ...keys),
    h('p', { class: 'faint' }, `outflank ${version}, on ${counted(threads, 'thread')}`),
  );
}
