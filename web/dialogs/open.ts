// Takes games that are pasted, dropped or chosen. A refusal leaves the game in hand as it is.
import { messageOf } from '../app/notices';
import { RULE_SETS, type GameSummary, type Rules } from '../engine/messages';
import { namesAdvice, parcelsOf, type Parcel } from '../engine/parcel';
import { GameTree } from '../game/tree';
import { counted } from '../game/words';
import type { Context } from '../modes/mode';
import { button, field, filePicker, fill, h, isTyping, menu, row } from '../view/dom';
import { gameRow } from '../view/game_row';
import { dialog } from './dialog';

const GAMES_LISTED = 200;

interface Entry {
  parcel: Parcel;
  rules: Rules;
  summary: GameSummary;
  /** Once it has been opened, with any edits. */
  game?: GameTree;
}

export class OpenDialog {
  readonly element: HTMLDialogElement;
  readonly #context: Context;
  readonly #text = h('textarea', {
    rows: 3,
    autofocus: true,
    spellcheck: 'false',
    'aria-label': 'A game or position',
    placeholder: 'f5d6c3d3c4, a board, a link, PGN, SGF, GGF…',
  });
  readonly #rules = menu(RULE_SETS.map((name) => [name, name]));
  readonly #refusals = h('p', { class: 'feedback bad', role: 'alert' });
  readonly #filter = h('input', { type: 'search', placeholder: 'Player, event or year' });
  readonly #count = h('p', { class: 'faint' });
  readonly #advice = h('p', { class: 'faint' });
  readonly #games = h('ul', { class: 'games' });
  readonly #listing = h(
    'div',
    { hidden: true },
    field('Find', this.#filter),
    this.#count,
    this.#advice,
    this.#games,
  );
  readonly #recent = h('div', { class: 'recent' });
  #entries: Entry[] = [];

  constructor(context: Context) {
    this.#context = context;
    const take = (files: File[]): void => context.notices.watch(this.take(files, true));
    const takeText = (text: string): void => {
      this.#text.value = text;
      take([new File([text], 'the text')]);
    };
    this.element = dialog(
      'Open',
      this.#text,
      row(
        button({ class: 'primary' }, () => takeText(this.#text.value), 'Open the text'),
        filePicker('Choose files…', take),
        field('Rules, if it names none', this.#rules),
      ),
      this.#refusals,
      this.#listing,
      this.#recent,
    );
    this.#filter.addEventListener('input', () => this.#list());
    const receive = (event: Event, data: DataTransfer | null): void => {
      const files = [...(data?.files ?? [])];
      const text = data?.getData('text/plain') ?? '';
      if (files.length === 0 && (isTyping(event) || !text.trim())) return;
      event.preventDefault();
      if (files.length > 0) take(files);
      else takeText(text);
    };
    document.addEventListener('paste', (event) => receive(event, event.clipboardData));
    document.addEventListener('drop', (event) => receive(event, event.dataTransfer));
    document.addEventListener('dragover', (event) => event.preventDefault());
  }

  show(): void {
    this.#offerRules();
    fill(this.#refusals);
    this.element.showModal();
    this.#text.select();
    this.#context.notices.watch(this.#listRecent());
  }

  /** Unless it `opens` them, the games only wait in the list. */
  async take(files: File[], opens: boolean): Promise<void> {
    this.#offerRules();
    const rules = this.#rules.value as Rules;
    const entries: Entry[] = [];
    const refusals = [];
    for (const parcel of parcelsOf(files)) {
      try {
        const listing = await this.#context.engine.ask('list', { ...parcel.label, rules }, parcel);
        for (const summary of listing.games) entries.push({ parcel, rules, summary });
        const untold = listing.refused - listing.refusals.length;
        refusals.push(...listing.refusals, ...(untold > 0 ? [`and ${untold} more`] : []));
      } catch (error) {
        refusals.push(`${parcel.label.name}: ${messageOf(error)}`);
      }
    }
    const [first] = entries;
    if (opens && first && entries.length === 1 && refusals.length === 0) return this.#open(first);
    if (first) this.#entries = entries;
    this.#filter.value = '';
    this.#list();
    fill(this.#refusals, refusals.join('\n'));
    fill(this.#advice, namesAdvice(files));
    if (!this.element.open) fill(this.#recent);
    if (opens) this.element.showModal();
    if (opens && first) this.#filter.focus();
  }

  #offerRules(): void {
    if (!this.element.open) this.#rules.value = this.#context.desk.inHand.node.position.rules;
  }

  #list(): void {
    const words = this.#filter.value.toLowerCase().split(/\s+/);
    const found = this.#entries.filter(({ summary: { players, event, date } }) => {
      const text = [players.X, players.O, event, date].join(' ').toLowerCase();
      return words.every((word) => text.includes(word));
    });
    const open = (entry: Entry): void => {
      this.#open(entry).catch((error: unknown) => fill(this.#refusals, messageOf(error)));
    };
    const cut = found.length > GAMES_LISTED ? `; the first ${GAMES_LISTED} are listed` : '';
    this.#listing.hidden = this.#entries.length === 0;
    fill(this.#count, counted(found.length, 'game') + cut);
    fill(
      this.#games,
      ...found.slice(0, GAMES_LISTED).map((it) => gameRow(it.summary, () => open(it))),
    );
  }

  async #listRecent(): Promise<void> {
    const rows = (await this.#context.recent.list()).map((game, index) =>
      gameRow({ ...game, number: index + 1 }, () => {
        this.element.close();
        this.#context.notices.watch(this.#context.bringBack(game.address));
      }),
    );
    const list = h('ul', { class: 'games' }, ...rows);
    fill(this.#recent, ...(rows.length > 0 ? [h('h3', {}, 'Put aside lately'), list] : []));
  }

  async #open(entry: Entry): Promise<void> {
    const { parcel, rules, summary } = entry;
    const request = { ...parcel.label, rules, number: summary.number };
    const game = (entry.game ??= GameTree.from(
      await this.#context.engine.ask('read', request, parcel),
    ));
    this.element.close();
    this.#context.bring(game, game.root.end);
  }
}
