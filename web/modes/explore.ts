// What was played from the position in the game base, and how it went.
import { isAbort, messageOf } from '../app/notices';
import type { Exploration, PlayedMove, Side } from '../engine/messages';
import { namesAdvice, parcelsOf } from '../engine/parcel';
import { emptiesOf, GameTree, placementOf } from '../game/tree';
import { counted, scoreText } from '../game/words';
import { button, field, filePicker, fill, h, menu, refill, row } from '../view/dom';
import { gameRow } from '../view/game_row';
import type { Marks } from '../view/marks';
import type { Context, Mode } from './mode';

const MS_OF_TYPING_PAUSE = 250;

function percent(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`;
}

function marksOf({ moves, games }: Exploration): Marks {
  return new Map(
    moves.map((each) => {
      const text = percent(each.games, games);
      const caption = each.games.toLocaleString('en');
      const spoken = `played in ${counted(each.games, 'game')}`;
      return [each.move, { text, caption, styles: ['share'], spoken }];
    }),
  );
}

function resultsBar({ wins, draws, losses }: PlayedMove): HTMLElement {
  const all = wins + draws + losses;
  const parts = Object.entries({ wins, draws, losses }).map(([style, count]) => {
    const part = h('span', { class: style }, count > 0.17 * all && percent(count, all));
    part.style.flexGrow = `${count}`;
    return part;
  });
  const label = `${wins} won, ${draws} drawn, ${losses} lost`;
  return h('div', { class: 'bar', role: 'img', title: label, 'aria-label': label }, ...parts);
}

export class ExploreMode implements Mode {
  readonly tab = 'explore';
  readonly isStudy = true;
  readonly panel: HTMLElement;
  readonly #context: Context;
  readonly #player = h('input', { type: 'search', placeholder: 'Anyone' });
  readonly #side = menu([
    ['', 'Either colour'],
    ['X', 'Black'],
    ['O', 'White'],
  ]);
  readonly #title = h('h2');
  readonly #count = h('span', { class: 'faint', 'aria-live': 'polite' });
  readonly #findings = h('div', { class: 'findings' });
  readonly #added = h('p', { class: 'faint report', 'aria-live': 'polite' });

  constructor(context: Context) {
    this.#context = context;
    let timer = 0;
    for (const control of [this.#player, this.#side]) {
      control.addEventListener('input', () => {
        clearTimeout(timer);
        timer = window.setTimeout(() => context.desk.onMove(false), MS_OF_TYPING_PAUSE);
      });
    }
    const adder = filePicker('Add games…', (files) => this.#offer(files));
    this.panel = h(
      'div',
      { class: 'card explorer' },
      h('div', { class: 'title' }, this.#title, this.#count),
      this.#findings,
      row(field('Player', this.#player), field('As', this.#side), adder),
      this.#added,
    );
  }

  show(signal: AbortSignal): void {
    const { node } = this.#context.desk.shown;
    const request = {
      position: placementOf(node.position),
      player: this.#player.value.trim(),
      as: this.#side.value as Side | '',
    };
    fill(this.#title, node.opening || 'Game base');
    fill(this.#count);
    fill(this.#findings);
    this.#context.engine.ask('explore', request, { signal }).then(
      (found) => this.#draw(found),
      (error: unknown) => {
        if (!isAbort(error))
          fill(this.#findings, h('p', { class: 'feedback bad' }, messageOf(error)));
      },
    );
  }

  #draw(found: Exploration | null): void {
    const { board, desk, notices } = this.#context;
    if (!found || found.games === 0) {
      const text = found?.size
        ? `None of the base’s ${counted(found.size, 'game')} fits.`
        : 'The game base is empty. Add WTHOR, PGN, GGF or any other files of games.';
      fill(this.#findings, h('p', { class: 'faint' }, text));
      return;
    }
    const { colours, side } = desk.shown.node.position;
    board.mark(marksOf(found));
    fill(this.#count, counted(found.games, 'game'));
    const headings = ['Move', 'Games', `${colours[side]} won, drew, lost`, 'Margin'];
    const rows = found.moves.map((each) => {
      const play = (): void => notices.watch(desk.play(each.move));
      const cells = [
        button({ class: 'link' }, play, each.move),
        each.games.toLocaleString('en'),
        resultsBar(each),
        each.mean_margin !== null && scoreText(each.mean_margin, false),
      ];
      return h('tr', {}, ...cells.map((cell) => h('td', {}, cell)));
    });
    const head = h('thead', {}, h('tr', {}, ...headings.map((text) => h('th', {}, text))));
    const games = found.latest.map((game) =>
      gameRow(game, () => notices.watch(this.#open(game.number))),
    );
    refill(
      this.#findings,
      rows.length > 0 && h('table', {}, head, h('tbody', {}, ...rows)),
      h('ul', { class: 'games', 'aria-label': 'The games added last' }, ...games),
    );
  }

  /** At the same point, though it may have come there turned or by other moves. */
  async #open(number: number): Promise<void> {
    const empties = emptiesOf(this.#context.desk.shown.node.position);
    const game = GameTree.from(await this.#context.engine.ask('base_game', { number }));
    const node = game.mainLine.find(({ position }) => emptiesOf(position) === empties);
    this.#context.bring(game, node ?? game.root);
  }

  /** Games that were added without their names would be added again with them. */
  #offer(files: File[]): void {
    const add = (): void => this.#context.notices.watch(this.#add(files));
    const advice = namesAdvice(files);
    if (advice) fill(this.#added, `${advice} `, button({ class: 'link' }, add, 'Add them without'));
    else add();
  }

  async #add(files: File[]): Promise<void> {
    const { desk, engine, about } = this.#context;
    const total = { added: 0, known: 0, refused: 0 };
    const refusals = [];
    try {
      for (const parcel of parcelsOf(files)) {
        fill(this.#added, `Adding ${parcel.label.name}…`);
        const request = { ...parcel.label, rules: about.rules };
        const counts = await engine.ask('add_games', request, parcel);
        for (const key of ['added', 'known', 'refused'] as const) total[key] += counts[key];
        refusals.push(...counts.refusals);
      }
    } finally {
      const summary = `Added ${counted(total.added, 'game')}; ${total.known} known, ${total.refused} refused.`;
      fill(this.#added, [summary, ...refusals].join('\n'));
      desk.onMove(false);
    }
  }
}
