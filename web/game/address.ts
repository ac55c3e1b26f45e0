// A game as the fields of an address. A plain line stays readable: `moves=f5d6`.
import type { Engine } from '../engine/engine';
import { RULE_SETS, type GameData, type Placement, type Rules } from '../engine/messages';
import { blankHeading, GameTree, placementOf } from './tree';

function toBase64(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64(code: string): string {
  const bytes = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

export function textOf({ board, side }: Placement): string {
  return board + side;
}

export function placementIn(text: string, rules: Rules): Placement {
  return { rules, board: text.slice(0, -1), side: text.endsWith('O') ? 'O' : 'X' };
}

function isPlain({ players, event, site, date, result, tags, note, nodes }: GameData): boolean {
  return (
    !(players.X || players.O || event || site || date || result) &&
    [tags, note, ...nodes.map((node) => node.note)].every((each) => !Object.keys(each).length) &&
    nodes.every((node, index) => node.parent === index - 1)
  );
}

export function fieldsOf(game: GameTree, usualStart: Placement): URLSearchParams {
  const data = game.data();
  if (!isPlain(data)) return new URLSearchParams({ game: toBase64(JSON.stringify(data)) });
  const fields = new URLSearchParams({ rules: data.start.rules });
  if (textOf(data.start) !== textOf(usualStart)) fields.set('start', textOf(data.start));
  if (data.nodes.length > 0) fields.set('moves', data.nodes.map(({ move }) => move).join(''));
  return fields;
}

/** The engine checks all of it. */
export async function gameIn(fields: URLSearchParams, engine: Engine): Promise<GameTree> {
  const code = fields.get('game');
  const game = code ? (JSON.parse(fromBase64(code)) as GameData) : await lineIn(fields, engine);
  return GameTree.from(await engine.ask('restore', { game }));
}

async function lineIn(fields: URLSearchParams, engine: Engine): Promise<GameData> {
  const name = fields.get('rules') ?? 'othello';
  const rules = RULE_SETS.find((each) => each === name);
  if (!rules) throw new Error(`"${name}" is no rule set`);
  const start = fields.get('start');
  const moves = fields.get('moves')?.match(/..?/g) ?? [];
  return {
    ...blankHeading(),
    start: start
      ? placementIn(start, rules)
      : placementOf((await engine.ask('new', { rules })).start),
    note: {},
    nodes: moves.map((move, index) => ({ parent: index - 1, move, note: {} })),
  };
}
