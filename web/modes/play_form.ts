// The terms of a game against the engine.
import { remembered } from '../app/preferences';
import { randomSeed } from '../engine/engine';
import { RULE_SETS, type Rules, type Side } from '../engine/messages';
import { Clock } from '../game/clock';
import { GameTree } from '../game/tree';
import { button, field, h, menu } from '../view/dom';
import type { Context } from './mode';

export const HIGHEST_LEVEL = 20;

export interface Terms {
  game: GameTree;
  human: Side;
  level: number;
  clock: Clock | null;
}

function levelText(level: number): string {
  return `${level}${{ 1: ' (weakest)', [HIGHEST_LEVEL]: ' (full strength)' }[level] ?? ''}`;
}

export class PlayForm {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #rules = menu(RULE_SETS.map((name) => [name, name]));
  readonly #colour = remembered(
    'colour',
    menu([
      ['X', 'Black'],
      ['O', 'White'],
      ['random', 'By lot'],
    ]),
    'X',
  );
  readonly #level = remembered(
    'level',
    menu(
      Array.from({ length: HIGHEST_LEVEL }, (_, index) => [`${index + 1}`, levelText(index + 1)]),
    ),
    '5',
  );
  readonly #from = menu([
    ['start', 'The start'],
    ['opening', 'A random opening'],
    ['here', 'This position'],
  ]);
  readonly #clock = remembered(
    'clock',
    menu([
      ['none', 'No clock'],
      ['60+0', '1 min'],
      ['180+2', '3 min + 2 s'],
      ['300+0', '5 min'],
      ['600+5', '10 min + 5 s'],
      ['1500+0', '25 min'],
    ]),
    'none',
  );

  constructor(context: Context, onStart: (terms: Terms) => void) {
    this.#context = context;
    for (const control of [this.#rules, this.#from]) {
      control.addEventListener('change', () => this.#nameColours());
    }
    const start = (): void => context.notices.watch(this.#terms().then(onStart));
    this.element = h(
      'div',
      {},
      h('h2', {}, 'Play the engine'),
      h(
        'div',
        { class: 'form' },
        field('You play', this.#colour),
        field('Level', this.#level),
        field('From', this.#from),
        field('Clock', this.#clock),
        field('Rules', this.#rules),
      ),
      button({ class: 'primary' }, start, 'Start the game'),
    );
  }

  /** Offers the rules of the game in hand. */
  reset(): void {
    this.#rules.value = this.#context.desk.inHand.node.position.rules;
    this.#nameColours();
  }

  #nameColours(): void {
    this.#rules.disabled = this.#from.value === 'here';
    if (this.#rules.disabled) this.#rules.value = this.#context.desk.inHand.node.position.rules;
    const { colours } = this.#context.starts[this.#rules.value as Rules];
    for (const option of this.#colour.options) {
      if (option.value === 'X' || option.value === 'O') option.text = colours[option.value];
    }
  }

  async #terms(): Promise<Terms> {
    const byLot = Math.random() < 0.5 ? 'X' : 'O';
    const [seconds = NaN, increment = 0] = this.#clock.value.split('+').map(Number);
    return {
      game: await this.#game(),
      human: this.#colour.value === 'random' ? byLot : (this.#colour.value as Side),
      level: Number(this.#level.value),
      clock: seconds > 0 ? new Clock({ X: seconds, O: seconds }, increment) : null,
    };
  }

  async #game(): Promise<GameTree> {
    const { desk, engine, starts } = this.#context;
    const rules = this.#rules.value as Rules;
    if (this.#from.value === 'start') return new GameTree(starts[rules]);
    if (this.#from.value === 'opening') {
      return GameTree.from(await engine.ask('opening', { rules, seed: randomSeed() }));
    }
    if (desk.inHand.node.position.margin !== null) {
      throw new Error('The game is over in this position. Go back to an earlier one.');
    }
    return GameTree.lineTo(desk.inHand.node);
  }
}
