// Where the next endgame comes from.
import { remembered } from '../app/preferences';
import { randomSeed } from '../engine/engine';
import { RULE_SETS, type Position, type Rules } from '../engine/messages';
import { field, filePicker, fill, h, menu } from '../view/dom';
import type { DrillRecord } from './drill_record';
import type { Context } from './mode';

const FEWEST_EMPTIES = 4;
/** Beyond this the engine's every reply would keep the user waiting. */
const MOST_EMPTIES = 20;

export class DrillSource {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #rules = menu(RULE_SETS.map((name) => [name, name]));
  readonly #player = h('input', { type: 'search', placeholder: 'Anyone' });
  readonly #empties: HTMLSelectElement;
  readonly #source: HTMLSelectElement;
  #file: File | undefined;

  constructor(context: Context) {
    this.#context = context;
    const sizes = Array.from(
      { length: MOST_EMPTIES - FEWEST_EMPTIES + 1 },
      (_, n) => `${n + FEWEST_EMPTIES}`,
    );
    this.#empties = remembered('empties', menu(sizes.map((size) => [size, size])), '8');
    const sources = [
      ['self', 'Self-play'],
      ['base', 'Game base'],
      ['played', 'My games'],
      ['file', 'A file'],
    ] as const;
    const offered = sources.filter(([name]) => name !== 'base' || context.about.has_base);
    this.#source = remembered('source', menu(offered), 'self');
    const fileName = h('span', { class: 'faint' });
    const picker = filePicker('Choose a file…', ([file]) => {
      this.#file = file;
      fill(fileName, file?.name);
    });
    const extras = {
      base: field('Player', this.#player),
      file: h('div', { class: 'field' }, fileName, picker),
    };
    const showExtra = (): void => {
      for (const [name, extra] of Object.entries(extras))
        extra.hidden = name !== this.#source.value;
    };
    this.#source.addEventListener('change', showExtra);
    showExtra();
    this.element = h(
      'div',
      { class: 'form' },
      field('Empty squares', this.#empties),
      field('From', this.#source),
      field('Rules', this.#rules),
      ...Object.values(extras),
    );
  }

  offer(rules: Rules): void {
    this.#rules.value = rules;
  }

  async next(record: DrillRecord, signal: AbortSignal): Promise<Position> {
    const { engine } = this.#context;
    const rules = this.#rules.value as Rules;
    const empties = Number(this.#empties.value);
    const terms = { rules, empties, seed: randomSeed(), seen: record.boardsSeen(rules, empties) };
    const source = this.#source.value;
    if (source === 'self') return (await engine.ask('played_puzzle', terms, { signal })).position;
    if (source === 'base') {
      const player = this.#player.value.trim();
      return (await engine.ask('base_puzzle', { ...terms, player }, { signal })).position;
    }
    const attachment = source === 'file' ? this.#file : await this.#playedGames();
    if (!attachment) throw new Error('Choose a file of games first.');
    const request = { ...terms, name: attachment.name };
    return (await engine.ask('attached_puzzle', request, { signal, attachment })).position;
  }

  async #playedGames(): Promise<File> {
    const text = await this.#context.engine.ask('recall', { shelf: 'games' });
    if (!text) throw new Error('You have finished no game under Play yet.');
    return new File([text], 'my games');
  }
}
