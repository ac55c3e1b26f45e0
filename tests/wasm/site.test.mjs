// What the static site has beyond the board's own tests.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { startHost } from '../web/static_host.mjs';
import {
  boardTest,
  chooseFiles,
  dataFile,
  eventually,
  GAME,
  marksOn,
  newContext,
  positionAfter,
  press,
  shows,
  showsPosition,
  solved,
  square,
} from '../web/support.mjs';

async function visit(t, send) {
  const host = await startHost({ isIsolated: true });
  t.after(host.stop);
  if (send) host.send = send;
  const page = await (await newContext(t, host.address)).newPage();
  await page.goto(host.address);
  return { host, page };
}

const dataOf = ({ served }) =>
  [...served.keys()].flatMap((name) => /^data\/(.*)-/.exec(name)?.[1] ?? []).sort();

test('a first visit loads under 15 MB, for one rule set, and a second no weights', async (t) => {
  const { host, page } = await visit(t);
  await page.locator('.mark').first().waitFor();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  assert.deepEqual(dataOf(host), ['lines.guide', 'lines.weights', 'othello.book']);
  const size = [...host.served].reduce(
    (sum, [name, bytes]) => sum + (name.startsWith('data/') ? bytes : gzipSync(bytes)).length,
    0,
  );
  t.diagnostic(`${(size / 1e6).toFixed(1)} MB`);
  assert.ok(size < 15e6);

  host.served.clear();
  await page.reload();
  await page.locator('.mark').first().waitFor();
  assert.deepEqual(dataOf(host), []);
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual((await devtools.send('Page.getAppManifest')).errors, []);
});

test('the board works during a download, and one that fails is tried again', async (t) => {
  const held = [];
  const { host, page } = await visit(t, (name, bytes, response) => {
    if (!name.includes('weights')) return response.end(bytes);
    response.write(bytes.subarray(0, bytes.length / 2));
    held.push(response);
  });
  await square(page, 'f5').click();
  await showsPosition(page, 'f5');
  const share = () => page.locator('.notice progress').evaluate((bar) => bar.position);
  await eventually(async () => (await share()) > 0.3 && (await share()) < 0.6, true);

  host.send = (name, bytes, response) => response.end(bytes);
  for (const response of held) response.end();
  await shows(page, '[role=alert] .notice', /^The download failed \(lines\.weights/);
  await press(page, 'Try again');
  await eventually(async () => Object.keys(await marksOn(page)).sort(), ['d6', 'f4', 'f6']);
  await shows(page, '.notice', '');
});

for (const [hosting, hasThreads] of [
  ['isolated', true],
  ['plain', false],
]) {
  boardTest(
    `on a host that is ${hosting}, an endless search gives way to the next`,
    { hosting },
    async ({ page, server }) => {
      await press(page, 'Go deeper');
      await shows(page, '.effort', /^Depth [12]\d/);
      await page.goto(`${server.address}#moves=${GAME}&at=46`);
      await eventually(() => marksOn(page, 'proved'), solved(positionAfter(GAME.slice(0, 92))));
      await press(page, 'Help');
      const cores = await page.evaluate(() => navigator.hardwareConcurrency);
      await shows(page, 'dialog[open] .faint', new RegExp(`on ${hasThreads ? cores : 1} thread`));
    },
  );
}

boardTest(
  'a link carries the game and the move to another browser',
  {
    hosting: 'plain',
    hash: '#moves=f5d6c3&at=2&mode=play',
    permissions: ['clipboard-read', 'clipboard-write'],
  },
  async ({ page, context }) => {
    await press(page, 'Save');
    await press(page, 'Copy a link');
    await shows(page, 'dialog[open] [role=status]', /^Copied a link/);
    const other = await context.browser().newPage();
    await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await showsPosition(other, 'f5d6');
    await shows(other, '.move', '1f5 2d6 3c3');
    await shows(other, 'nav [aria-current]', 'Analyse');
    await other.close();
  },
);

boardTest('a zip file is read', { hosting: 'plain' }, async ({ page }) => {
  await press(page, 'Open');
  await chooseFiles(page, 'Choose files…', dataFile('formats/archive/games.zip'));
  await shows(page, 'dialog .games', /Joueur é/);
});
