// Each side's accuracy and mistakes, and the turning point.
import {
  SIDES,
  type Heading,
  type Position,
  type Review,
  type Side,
  type Verdict,
} from '../engine/messages';
import { counted, discsText, nameOf } from '../game/words';
import { button, chip, h, row, type Child } from './dom';

/** The marked moves, the worst ones and the one that turned the result, in their order. */
export function mistakesOf(review: Review, side: Side): Verdict[] {
  const named = [...review.summary[side].worst, review.turning_point];
  return review.plies.filter(
    (it) => it.side === side && it.best !== it.move && (it.mark || named.includes(it.ply)),
  );
}

interface Terms {
  review: Review;
  heading: Heading;
  start: Position;
  onChoose: (ply: number) => void;
  extra?: (side: Side) => Child;
}

export function reviewSummary({ review, heading, start, onChoose, extra }: Terms): HTMLElement {
  const link = ({ ply, mark }: Verdict, label: string): HTMLElement => {
    const gravity = { '': '', '?': 'mistake', '??': 'blunder' }[mark];
    return button({ class: `link ${gravity}` }, () => onChoose(ply), label);
  };
  const cards = SIDES.map((side) => {
    const { moves, best_moves, mean_loss, worst } = review.summary[side];
    const marked = (mark: string): number =>
      review.plies.filter((it) => it.side === side && it.mark === mark).length;
    const accuracy = moves > 0 ? `${Math.round((100 * best_moves) / moves)}%` : '–';
    const links = worst
      .flatMap((ply) => review.plies[ply - 1] ?? [])
      .map((it) =>
        link(it, `${it.ply}. ${it.move}${it.mark} lost ${discsText(it.loss, it.exact)}`),
      );
    return h(
      'div',
      { class: 'accuracy' },
      h('h3', {}, chip(side), h('bdi', {}, nameOf(heading, start, side))),
      h('p', {}, h('strong', {}, accuracy), ' best moves'),
      h('p', { class: 'faint' }, `${mean_loss.toFixed(2)} discs lost a move`),
      h(
        'p',
        { class: 'faint' },
        `${counted(marked('?'), 'mistake')}, ${counted(marked('??'), 'blunder')}`,
      ),
      row(...links),
      extra?.(side),
    );
  });
  const turn = review.plies[(review.turning_point ?? 0) - 1];
  return h(
    'div',
    { class: 'summary' },
    ...cards,
    h(
      'p',
      { class: 'outcome' },
      `${review.outcome}. `,
      turn && link(turn, `The result turned at move ${turn.ply}`),
    ),
  );
}
