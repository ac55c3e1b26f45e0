// Which square stands where on the screen. Squares keep their names however the board lies.
import type { Square } from '../engine/messages';

export function squareNamed(index: number): Square {
  return `${'abcdefgh'.charAt(index % 8)}${Math.floor(index / 8) + 1}`;
}

export function indexOf(square: Square): number {
  return square.charCodeAt(0) - 'a'.charCodeAt(0) + 8 * (Number(square[1]) - 1);
}

export class Orientation {
  /** By place on the screen, row by row. */
  #squares = Array.from({ length: 64 }, (_, index) => squareNamed(index));

  squareAt(place: number): Square {
    return this.#squares[place] ?? '';
  }

  placeOf(square: Square): number {
    return this.#squares.indexOf(square);
  }

  /** A quarter, clockwise. */
  turn(): void {
    this.#rearrange((row, column) => 8 * (7 - column) + row);
  }

  mirror(): void {
    this.#rearrange((row, column) => 8 * row + 7 - column);
  }

  /** What the eight squares have in common, for each column (`stride` 1) or row (8). */
  labels(stride: 1 | 8): string[] {
    const part = this.squareAt(0).charAt(0) === this.squareAt(stride).charAt(0) ? 1 : 0;
    return Array.from({ length: 8 }, (_, line) => this.squareAt(line * stride).charAt(part));
  }

  #rearrange(source: (row: number, column: number) => number): void {
    this.#squares = this.#squares.map((_, at) => this.squareAt(source(Math.floor(at / 8), at % 8)));
  }
}
