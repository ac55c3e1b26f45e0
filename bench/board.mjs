// How soon the board shows values after a click, and what many fast clicks leave behind.
//   node bench/board.mjs [OPTION_OF_BOARD...]
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually, marksOn, square } from '../tests/web/page.mjs';
import { GAME, launchBrowser, positionAfter, solved, startServer } from '../tests/web/programs.mjs';

const ROUNDS = 6;
const CLICKS = 200;
/** The clicks go between these two moves, and end where every value can be checked. */
const [NEAREST, FARTHEST] = [44, 19];

/** From the button going down to the frame that has a value on every legal square. */
function timeNextClick() {
  const board = document.querySelector('.board');
  const before = board.dataset.board;
  window.latency = new Promise((resolve) => {
    const watch = ({ timeStamp }) => {
      const check = () => {
        const isReady =
          board.dataset.board !== before && !board.querySelector('.legal:not(.marked)');
        if (isReady) resolve(performance.now() - timeStamp);
        else requestAnimationFrame(check);
      };
      check();
    };
    addEventListener('mousedown', watch, { once: true });
  });
}

async function measureLatency(page) {
  const times = [];
  for (const move of GAME.match(/../g).slice(0, -1)) {
    await page.evaluate(timeNextClick);
    await square(page, move).click();
    times.push(await page.evaluate(() => window.latency));
    await page.waitForTimeout(150);
  }
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map(Math.round);
  console.log(
    `first values after ${times.length} new moves: median ${median} ms, worst ${worst} ms`,
  );
}

async function measureMemory(page, server) {
  await page
    .locator('.move')
    .nth(NEAREST - 1)
    .click();
  const truth = solved(positionAfter(GAME.slice(0, 2 * NEAREST)));
  const devtools = await page.context().newCDPSession(page);
  const boxes = await Promise.all(
    ['Back', 'Forward'].map((name) =>
      page.getByRole('button', { name, exact: true }).boundingBox(),
    ),
  );
  console.log('round  ms a click  page heap MB  page nodes  server MB  server threads');
  for (let round = 1; round <= ROUNDS; ++round) {
    const began = performance.now();
    for (let click = 0; click < CLICKS; ++click) {
      const { x, y } = boxes[Math.floor(click / (NEAREST - FARTHEST)) % 2];
      await page.mouse.click(x + 20, y + 20);
    }
    const pace = (performance.now() - began) / CLICKS;
    await eventually(() => marksOn(page, 'proved'), truth);
    assert.deepEqual(await marksOn(page), truth);
    await page.waitForTimeout(1000);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    const status = readFileSync(`/proc/${server.pid}/status`, 'utf8');
    const [kilobytes, threads] = ['VmRSS', 'Threads'].map(
      (name) => status.match(`${name}:\\s+(\\d+)`)[1],
    );
    const cells = [
      round,
      pace.toFixed(1),
      (usedSize / 2 ** 20).toFixed(2),
      nodes,
      (kilobytes / 1024).toFixed(1),
      threads,
    ];
    console.log(
      cells.map((cell, column) => `${cell}`.padStart([5, 12, 14, 12, 11, 16][column])).join(''),
    );
  }
  console.log(`after each ${CLICKS} clicks the values were those of \`outflank solve --all\``);
}

const folder = mkdtempSync(join(tmpdir(), 'outflank-'));
const server = await startServer(folder, process.argv.slice(2));
const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  await page.goto(server.address);
  await page.locator('.marked').first().waitFor();
  await measureLatency(page);
  await measureMemory(page, server);
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}
