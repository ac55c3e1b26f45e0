// The real binary, and Chromium.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

const binary = resolve(process.env.OUTFLANK ?? 'build/outflank');

export const GAME =
  'd3c3b3d6c6c5d7e7b5d2c4e3e6b4c2a6f6f4a3f7a4c8e1b6e2f5f3f2g4g5c7d8f1h4g6g3h6a5a7h5h3g7h7b2b1a1a2a8h8g8f8d1c1e8b8b7g1g2h2h1';
/** After White's h6, Black has no move. */
export const BEFORE_PASS = 'f5f6d3g5h5h4f7';

export function dataFile(name) {
  return new URL(`../data/${name}`, import.meta.url).pathname;
}

export function outflank(...args) {
  return execFileSync(binary, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
}

export async function startServer(folder, args = []) {
  const child = spawn(binary, ['board', '--no-open', ...args], {
    env: { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(child, 'exit');
  const [address] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    ended.then(() => assert.fail('the server ended')),
  ]);
  const stop = async (signal = 'SIGINT') => {
    child.kill(signal);
    return (await ended)[0];
  };
  return { address, pid: child.pid, stop };
}

export function launchBrowser() {
  const executablePath = execFileSync('sh', ['-c', 'command -v "${CHROMIUM:-chromium}"']);
  return chromium.launch({ executablePath: executablePath.toString().trim() });
}

export function positionAfter(moves, rules = 'othello') {
  return outflank('convert', moves, '--rules', rules, '--to', 'obf').slice(0, 66);
}

/** Every move's exact score, by the command line. */
export function solved(position, rules = 'othello') {
  const { moves } = JSON.parse(outflank('solve', position, '--rules', rules, '--all', '--json'));
  return Object.fromEntries(
    moves.map(({ move, score }) => [move, score > 0 ? `+${score}` : `${score}`]),
  );
}
