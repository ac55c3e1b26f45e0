// How scores, moves and results are put.
import type { Heading, Position, Result, Side, Step, Value, Verdict } from '../engine/messages';

export function other(side: Side): Side {
  return side === 'X' ? 'O' : 'X';
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Only what is proved is a whole number. */
export function discsText(discs: number, isProved: boolean): string {
  return Math.abs(discs).toFixed(isProved ? 0 : 1);
}

export function scoreText(score: number, isProved: boolean): string {
  const digits = discsText(score, isProved);
  if (Number(digits) === 0) return digits;
  return (score < 0 ? '−' : '+') + digits;
}

export function valueText({ score, kind }: Value): string {
  return scoreText(score, kind === 'proved');
}

/** Such as "wins by 4". */
export function outcomeText(score: number): string {
  return score === 0 ? 'draws' : `${score > 0 ? 'wins' : 'loses'} by ${Math.abs(score)}`;
}

export function nameOf({ players }: Pick<Heading, 'players'>, at: Position, side: Side): string {
  return players[side] || at.colours[side];
}

/** In the tournament way, with the empty squares for the winner. */
export function resultText(result: Result | null): string {
  if (!result) return '';
  if (result.margin !== null) return `${32 + result.margin / 2}–${32 - result.margin / 2}`;
  return { X: '1–0', O: '0–1', draw: '½–½' }[result.winner ?? 'draw'];
}

export function endText({ margin, colours, discs }: Position): string {
  if (margin === null) return '';
  if (margin === 0) return `The game is drawn, ${discs.X}–${discs.O}.`;
  const winner = margin > 0 ? 'X' : 'O';
  return `${colours[winner]} wins, ${discs[winner]}–${discs[other(winner)]}.`;
}

export function passText({ side, position: { colours } }: Step): string {
  return `${colours[other(side)]} has no move and passes.`;
}

/** What has just happened, and whose turn it is. */
export function situationText(position: Position, step: Step | null): string {
  const sentences = [];
  if (step) {
    const [own, ...chain] = step.links;
    const flips = own ? ` and flips ${own.flips.join(', ')}` : '';
    const links = chain.map((link) => `; then ${link.from} flips ${link.flips.join(', ')}`);
    sentences.push(`${position.colours[step.side]} plays ${step.move}${flips}${links.join('')}.`);
    if (step.forces_pass) sentences.push(passText(step));
  }
  sentences.push(endText(position) || `${position.colours[position.side]} to move.`);
  return sentences.join(' ');
}

export function verdictText(verdict: Verdict, colour: string): string {
  const { ply, move, mark, score, best, best_score, loss, exact } = verdict;
  const played = `Move ${ply}: ${colour} played ${move}${mark} (${scoreText(score, exact)})`;
  if (verdict.given) return `${played}, which was given.`;
  if (best === move) return `${played}, the best move.`;
  return (
    `${played} and lost ${discsText(loss, exact)} discs. ` +
    `${best} (${scoreText(best_score, exact)}) was better.`
  );
}
