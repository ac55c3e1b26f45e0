// The games that were worked on and then put aside, so that taking another in hand loses nothing.
import type { Engine } from '../engine/engine';
import type { GameSummary } from '../engine/messages';
import type { GameTree } from '../game/tree';

const GAMES_KEPT = 30;

export interface RecentGame extends Omit<GameSummary, 'number'> {
  address: string;
}

/** Without the place in the game, and what was being done with it. */
function gamePartOf(address: string): string {
  return address.replace(/&(at|mode|state|match)=.*/, '');
}

export class RecentGames {
  readonly #engine: Engine;
  #adding = Promise.resolve();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** The latest first. */
  async list(): Promise<RecentGame[]> {
    await this.#adding;
    return this.#read();
  }

  add(
    { heading: { players, event, date, result }, root }: GameTree,
    address: string,
  ): Promise<void> {
    const added = this.#adding.then(async () => {
      const others = (await this.#read()).filter(
        (game) => gamePartOf(game.address) !== gamePartOf(address),
      );
      const games = [{ players, event, date, result, moves: root.end.ply, address }, ...others];
      const line = JSON.stringify(games.slice(0, GAMES_KEPT));
      await this.#engine.ask('keep', { shelf: 'recent', line });
    });
    this.#adding = added.catch(() => undefined);
    return added;
  }

  async #read(): Promise<RecentGame[]> {
    const text = await this.#engine.ask('recall', { shelf: 'recent' });
    return text ? (JSON.parse(text) as RecentGame[]) : [];
  }
}
