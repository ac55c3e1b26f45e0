// The game in hand, and any scratch game that lies over it for a while.
import type { Engine } from '../engine/engine';
import { placementOf, type GameNode, type GameTree } from '../game/tree';

export interface Cursor {
  game: GameTree;
  node: GameNode;
}

export class Desk {
  /** `isStep` is whether the new position follows from the last by one move. */
  onMove: (isStep: boolean) => void = () => undefined;
  /** The game has changed, but not the position. */
  onEdit: () => void = () => undefined;
  scratch: Cursor | null = null;
  readonly #engine: Engine;

  constructor(
    engine: Engine,
    public inHand: Cursor,
  ) {
    this.#engine = engine;
  }

  get shown(): Cursor {
    return this.scratch ?? this.inHand;
  }

  go(node: GameNode | null | undefined): void {
    if (!node) return;
    const isStep = node.parent === this.shown.node;
    this.shown.node = node;
    this.onMove(isStep);
  }

  showScratch(game: GameTree): void {
    this.scratch = { game, node: game.root };
    this.onMove(false);
  }

  /** Adds a line to a game, and gives its last node. */
  async extend({ game, node }: Cursor, moves: string[], signal?: AbortSignal): Promise<GameNode> {
    const known = node.children.find(({ step }) => moves.length === 1 && step?.move === moves[0]);
    if (known) return known;
    const position = placementOf(node.position);
    const steps = await this.#engine.ask('play', { position, moves }, { signal });
    return steps.reduce((parent, step) => game.add(parent, step), node);
  }

  /** Follows the line, unless the user has gone elsewhere meanwhile. */
  async play(...moves: string[]): Promise<void> {
    const from = { ...this.shown };
    const last = await this.extend(from, moves);
    if (this.shown.node === from.node) this.go(last);
    else this.onEdit();
  }
}
