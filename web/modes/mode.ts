import type { Desk } from '../app/desk';
import type { Notices } from '../app/notices';
import type { RecentGames } from '../app/recent_games';
import type { Engine } from '../engine/engine';
import type { About, Position, Rules, Square } from '../engine/messages';
import type { GameNode, GameTree } from '../game/tree';
import type { BoardView } from '../view/board';
import type { Scoreboard } from '../view/scoreboard';

export type ModeName = 'analyse' | 'review' | 'explore' | 'play' | 'drill' | 'retry' | 'setup';

/** What the page lends to its modes and dialogs. */
export interface Context {
  readonly engine: Engine;
  readonly notices: Notices;
  readonly about: About;
  readonly starts: Record<Rules, Position>;
  readonly desk: Desk;
  readonly board: BoardView;
  readonly scoreboard: Scoreboard;
  readonly recent: RecentGames;

  switchTo(name: ModeName, state?: string): void;
  /** Takes another game in hand. The browser's Back button returns to this one. */
  bring(game: GameTree, node: GameNode, mode?: ModeName): void;
  /** Likewise, for the game of an address. */
  bringBack(address: string): Promise<void>;
  /** The address of the game and move on the board, whatever the mode. */
  link(): string;
  /** On a phone the panel is below the board. */
  scrollToBoard(): void;
}

export interface Mode {
  readonly tab: ModeName;
  readonly panel: HTMLElement;
  /** Whether the user moves freely for both sides, and edits the game. */
  readonly isStudy: boolean;

  /** The signal ends with the mode. The state is empty, or was once given by `state`. */
  enter?(signal: AbortSignal, state: string): void;
  /** The board has a new position and no marks. The signal ends with that position. */
  show(signal: AbortSignal): void;
  /** Without this, a legal move is played. */
  choose?(square: Square): Promise<void> | void;
  /** What the address keeps. */
  state?(): string;
}

/** One task at a time, within a mode's life. */
export class Errand {
  #current = new AbortController();
  #life = this.#current.signal;

  within(life: AbortSignal): void {
    this.#life = life;
  }

  /** Aborts the one before. */
  begin(): AbortSignal {
    this.#current.abort();
    this.#current = new AbortController();
    return AbortSignal.any([this.#life, this.#current.signal]);
  }
}
