// A clock for two, in seconds.
import type { BySide, Side } from '../engine/messages';

export function timeText(seconds: number): string {
  if (seconds < 10) return `0:0${(Math.floor(10 * seconds) / 10).toFixed(1)}`;
  return `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`;
}

export class Clock {
  #running: Side | null = null;
  #since = 0;

  constructor(
    public left: BySide<number>,
    readonly increment: number,
  ) {}

  /** Null stops it. */
  run(side: Side | null): void {
    this.tick(true);
    this.#running = side;
  }

  /** Ends a side's move. */
  press(side: Side): void {
    this.run(null);
    this.left[side] += this.increment;
  }

  /** Gives the side whose time has run out. */
  tick(isCharged: boolean): Side | null {
    const now = performance.now() / 1000;
    const side = this.#running;
    if (side && isCharged) this.left[side] = Math.max(0, this.left[side] - (now - this.#since));
    this.#since = now;
    return side && this.left[side] === 0 ? side : null;
  }
}
