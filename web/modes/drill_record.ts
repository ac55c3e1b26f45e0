// The endgames that were solved and failed, kept by the engine as JSON Lines.
import type { Engine } from '../engine/engine';
import type { Placement, Position, Rules } from '../engine/messages';
import { emptiesOf, placementOf } from '../game/tree';
import { counted } from '../game/words';
import { button, h, row, type Child } from '../view/dom';

const FAILURES_OFFERED = 8;

interface Attempt extends Placement {
  empties: number;
  solved: boolean;
  time: string;
}

/** A line that was damaged costs only itself, and stays in the file. */
function attemptIn(line: string): Attempt[] {
  try {
    const attempt = JSON.parse(line) as Attempt;
    return typeof attempt.board === 'string' ? [attempt] : [];
  } catch {
    return [];
  }
}

export class DrillRecord {
  readonly #engine: Engine;
  #attempts: Attempt[] = [];

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  async load(): Promise<void> {
    const text = await this.#engine.ask('recall', { shelf: 'drills' });
    this.#attempts = text.split('\n').flatMap(attemptIn);
  }

  async add(position: Position, solved: boolean): Promise<void> {
    const time = new Date().toISOString();
    const attempt = { ...placementOf(position), empties: emptiesOf(position), solved, time };
    this.#attempts.push(attempt);
    await this.#engine.ask('keep', { shelf: 'drills', line: JSON.stringify(attempt) });
  }

  boardsSeen(rules: Rules, empties: number): string[] {
    return this.#attempts
      .filter((it) => it.rules === rules && it.empties === empties)
      .map((it) => it.board);
  }

  /** A tally by empties, and those failures that have not been solved since. */
  view(onRetry: (position: Placement) => void): Child[] {
    if (this.#attempts.length === 0) return [];
    const sizes = [...new Set(this.#attempts.map((it) => it.empties))].sort((a, b) => a - b);
    const rows = sizes.map((empties) => {
      const tried = this.#attempts.filter((it) => it.empties === empties);
      const solved = tried.filter((it) => it.solved).length;
      const cells = [empties, solved, tried.length - solved];
      return h('tr', {}, ...cells.map((count) => h('td', {}, count)));
    });
    const head = h('tr', {}, ...['Empties', 'Solved', 'Failed'].map((text) => h('th', {}, text)));
    const latest = new Map(this.#attempts.map((it) => [it.rules + it.board + it.side, it]));
    const failures = [...latest.values()].filter((it) => !it.solved);
    const links = failures.slice(-FAILURES_OFFERED).map((it, index) => {
      const label = `${index + 1} (${it.empties} empties)`;
      return button({ class: 'link' }, () => onRetry(placementOf(it)), label);
    });
    return [
      h('h3', {}, 'Your record'),
      h('table', {}, h('thead', {}, head), h('tbody', {}, ...rows)),
      links.length > 0 &&
        row(
          h('span', { class: 'faint' }, `${counted(failures.length, 'failure')} to retry:`),
          ...links,
        ),
    ];
  }
}
