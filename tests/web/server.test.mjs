import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  boardTest,
  eventually,
  GAME,
  marksOn,
  outflank,
  positionAfter,
  shows,
  showsPosition,
  solved,
  square,
  startServer,
  temporaryFolder,
} from './support.mjs';

function send(address, { headers = {}, body } = {}) {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST';
    const sent = request(address, { method, headers }, async (response) => {
      resolve({ status: response.statusCode, text: (await response.toArray()).join('') });
    });
    sent.on('error', reject).end(body);
  });
}

async function served(t, args) {
  let server;
  t.after(() => server.stop());
  const folder = temporaryFolder(t);
  server = await startServer(folder, args);
  return { ...server, folder };
}

const threadsOf = ({ pid }) =>
  Number(/Threads:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);

test('the server answers only its own page', async (t) => {
  const { address } = await served(t);
  const { origin, port } = new URL(address);
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  const listeners = readFileSync('/proc/net/tcp', 'utf8').match(
    new RegExp(`\\w+(?=:${Number(port).toString(16).padStart(4, '0')} 0+:0+ 0A)`, 'gi'),
  );
  assert.deepEqual(listeners, ['0100007F']);

  const body = '{"op":"about"}';
  assert.match(
    (await send(`${address}ask`, { body, headers: { origin } })).text,
    /^{"answer":{"version"/,
  );
  for (const [target, options] of [
    [`${origin}/ask`, { body }],
    [`${origin}/${'0'.repeat(32)}/ask`, { body }],
    [`${origin}/`, {}],
    [`${address}ask`, { body, headers: { origin: 'http://example.org' } }],
    [`${address}ask`, { body, headers: { origin: 'null' } }],
    [address, { headers: { host: `example.org:${port}` } }],
  ]) {
    const { status, text } = await send(target, options);
    assert.equal(status, 403, target);
    assert.ok(!text.includes(new URL(address).pathname));
  }
  assert.equal((await send(`${address}..%2f..%2fREADME.md`)).status, 404);
});

test('a bad request gets an error, and none reads a file by its name', async (t) => {
  const { address, folder } = await served(t);
  const ask = async (message, attachment = '') =>
    JSON.parse(
      (await send(`${address}ask`, { body: `${JSON.stringify(message)}\n${attachment}` })).text,
    );
  const file = join(folder, 'game.txt');
  outflank('convert', 'f5d6', '--to', 'transcript', '--out', file);
  assert.deepEqual(
    (await ask({ op: 'list', name: file, rules: 'othello' }, file)).answer.games,
    [],
  );

  const position = { rules: 'othello', board: positionAfter('f5').slice(0, 64), side: 'O' };
  for (const message of [
    null,
    { op: 'fly', tab: 'a' },
    { op: 'recall', shelf: file },
    { op: 'keep', shelf: '../game.txt', line: '' },
    { op: 'play', position, moves: ['a1'] },
    { op: 'play', position: { ...position, board: file }, moves: [] },
    { op: 'move', tab: 'a', position, level: 99, seconds: null },
    { op: 'analyse', tab: 'a', position, moves: 0, seconds: -1 },
    { op: 'restore', game: { start: position, nodes: [{ parent: 0, move: 'd6', note: {} }] } },
    { op: 'played_puzzle', tab: 'a', rules: 'othello', empties: 60, seed: 1 },
  ]) {
    assert.deepEqual(Object.keys(await ask(message)), ['error'], JSON.stringify(message));
  }
});

test('a port that is taken is named', async (t) => {
  const { port } = new URL((await served(t)).address);
  assert.throws(
    () => outflank('board', '--no-open', '--port', port),
    new RegExp(`port ${port} is in use`),
  );
});

boardTest('the games of the command line open', { args: ['f5d6c3'] }, ({ page }) =>
  showsPosition(page, 'f5d6c3'),
);

boardTest(
  'two tabs do not disturb each other, and a closed one stops its search',
  { hash: `#moves=${GAME}&at=46` },
  async ({ page, context, server }) => {
    await shows(page, '.effort', /^Solved/);
    const other = await context.newPage();
    await other.goto(`${server.address}#moves=${GAME}&at=24`);
    await shows(other, '.effort', /^Depth/);
    await other.evaluate(() => {
      const position = { rules: 'othello', ...document.querySelector('.board').dataset };
      const body = JSON.stringify({
        op: 'analyse',
        tab: 'endless',
        position,
        moves: 64,
        seconds: null,
      });
      return fetch('ask', { method: 'POST', body }).then((response) => void response.text());
    });
    await page.keyboard.press('ArrowRight');
    await eventually(() => marksOn(page, 'proved'), solved(positionAfter(GAME.slice(0, 94))));
    await showsPosition(other, GAME.slice(0, 48));
    assert.ok(threadsOf(server) > 2);
    await other.close();
    await eventually(() => threadsOf(server) <= 2, true);
  },
);

boardTest(
  'a lost server is said plainly, and its successor takes over',
  {},
  async ({ page, context, server, serve, folder }) => {
    await page.keyboard.type('f5d6');
    await eventually(
      async () =>
        (await send(`${server.address}ask`, { body: '{"op":"recall","shelf":"address"}' })).text,
      /f5d6/,
    );
    assert.match(readFileSync(join(folder, 'outflank/board/address.txt'), 'utf8'), /moves=f5d6/);
    await server.stop('SIGKILL');
    await square(page, 'c3').click();
    await shows(page, '[role=alert] .notice', /^The engine cannot be reached/);

    const successor = await serve();
    assert.notEqual(successor.address, server.address);
    const fresh = await context.newPage();
    await fresh.goto(successor.address);
    await shows(fresh, '.move', /^1f5 2d6/);
    await shows(page, '.notice', 'The engine is back.');
    await page.keyboard.press('Home');
    await square(page, 'e6').click();
    await showsPosition(page, 'e6');

    await fresh.goto(`${server.address}#moves=c4`);
    await showsPosition(fresh, 'c4');
  },
);
