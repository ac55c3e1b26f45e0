// Keeps the game in the address, and with the engine for its next run.
import type { Engine } from '../engine/engine';
import type { Placement, Rules } from '../engine/messages';
import { fieldsOf, gameIn } from '../game/address';
import type { Cursor } from './desk';

/** Browsers refuse an address that changes much more often. */
const MS_BETWEEN_WRITES = 350;

export interface Place {
  cursor: Cursor;
  mode: string;
  /** What the mode needs to go on. */
  state: string;
  /** Likewise for a game against the engine, under whichever mode. */
  match: string;
}

export async function placeIn(hash: string, engine: Engine): Promise<Place> {
  const fields = new URLSearchParams(hash.replace(/^#/, ''));
  const game = await gameIn(fields, engine);
  const node = game.nodes[Number(fields.get('at') ?? NaN)] ?? game.root.end;
  return {
    cursor: { game, node },
    mode: fields.get('mode') ?? '',
    state: fields.get('state') ?? '',
    match: fields.get('match') ?? '',
  };
}

export class Bookmark {
  readonly #engine: Engine;
  readonly #starts: Record<Rules, Placement>;
  readonly #place: () => Place;
  #timer = 0;
  #isDue = false;
  #kept = '';
  #keeping = Promise.resolve();

  constructor(engine: Engine, starts: Record<Rules, Placement>, place: () => Place) {
    this.#engine = engine;
    this.#starts = starts;
    this.#place = place;
    addEventListener('pagehide', () => this.#flush());
  }

  update(): void {
    this.#isDue = true;
    if (this.#timer !== 0) return;
    this.#flush();
    this.#timer = window.setTimeout(() => {
      this.#timer = 0;
      if (this.#isDue) this.update();
    }, MS_BETWEEN_WRITES);
  }

  /** So that the browser's Back button leads to the game that is now in hand. */
  turnPage(): void {
    this.#flush();
    history.pushState(null, '', location.href);
  }

  fieldsAt({ game, node }: Cursor): URLSearchParams {
    const fields = fieldsOf(game, this.#starts[node.position.rules]);
    if (node !== game.root.end) fields.set('at', `${game.nodes.indexOf(node)}`);
    return fields;
  }

  #flush(): void {
    if (!this.#isDue) return;
    this.#isDue = false;
    const { cursor, mode, state, match } = this.#place();
    const fields = this.fieldsAt(cursor);
    if (mode) fields.set('mode', mode);
    if (state) fields.set('state', state);
    if (match) fields.set('match', match);
    history.replaceState(null, '', `#${fields.toString()}`);
    // A full disk must not interrupt each move: the address still has the game.
    this.#keeping = this.#keeping.then(() => this.#keep()).catch(console.warn);
  }

  async #keep(): Promise<void> {
    const line = location.hash;
    if (line !== this.#kept) await this.#engine.ask('keep', { shelf: 'address', line });
    this.#kept = line;
  }
}
