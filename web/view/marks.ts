// What is written on the squares.
import type { Side, Square, Step, Value } from '../engine/messages';
import { valueText } from '../game/words';

export interface Mark {
  text: string;
  /** A word under the text, so that a style is never the only signal. */
  caption?: string;
  styles: string[];
  spoken: string;
  /** A disc that is yet to be played. */
  ghost?: Side;
}

export type Marks = Map<Square, Mark>;

const CAPTIONS = { proved: 'exact', book: 'book', estimate: '' };

/** `played` is the move with which the game goes on. */
export function valueMarks(values: readonly Value[], played?: Square): Marks {
  const top = values[0] && valueText(values[0]);
  return new Map(
    values.map((value) => {
      const text = valueText(value);
      const traits = [text === top && 'best', value.move === played && 'played'];
      const styles = [value.kind, ...traits.filter((trait) => trait !== false)];
      const spoken = [text, ...styles].join(', ');
      return [value.move, { text, caption: CAPTIONS[value.kind], styles, spoken }];
    }),
  );
}

export function playedMark(): Mark {
  return { text: '✕', caption: 'played', styles: ['played'], spoken: 'played in the game' };
}

/** Numbers the moves of a line. */
export function lineMarks(steps: readonly Step[]): Marks {
  return new Map(
    steps.map(({ move, side }, index) => [
      move,
      { text: `${index + 1}`, styles: [], spoken: `move ${index + 1} of the line`, ghost: side },
    ]),
  );
}
