// Solves positions with the npm package in Chromium and with the native AVX2 path, in turns, on one
// thread. Then it weighs the static site's tab after a long search.
//   node bench/wasm_speed.mjs FILE.obf [COUNT]
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GAME, launchBrowser, outflank } from '../tests/web/programs.mjs';
import { startHost } from '../tests/web/static_host.mjs';

const HASH_MIB = 64;
const PHONE_CORES = 8;
const [file, count] = process.argv.slice(2);
const problems = readFileSync(file, 'utf8')
  .match(/^[-XO]{64} [XO].*/gm)
  .slice(0, count);

async function compare(page) {
  await page.evaluate(async (hash) => {
    window.engine = await (await import(location.href)).createEngine({ threads: 1, hash });
  }, HASH_MIB);
  const total = { native: 0, wasm: 0 };
  const row = (label, native, wasm) =>
    console.log(
      label.padEnd(16) +
        [native, wasm, wasm / native].map((it) => it.toFixed(2).padStart(10)).join(''),
    );
  console.log(`${'position, score'.padEnd(16)}    AVX2 s    wasm s     ratio`);
  for (const [index, line] of problems.entries()) {
    const position = line.slice(0, 66);
    const options = ['--cpu', 'avx2', '--threads', '1', '--hash', `${HASH_MIB}`, '--json'];
    const native = JSON.parse(outflank('solve', position, ...options));
    const wasm = await page.evaluate((position) => window.engine.solve(position), position);
    const published = Number(/:([-+]?\d+)/.exec(line)?.[1] ?? native.score);
    assert.deepEqual([wasm.score, wasm.exact, native.score], [published, true, published]);
    total.native += native.seconds;
    total.wasm += wasm.seconds;
    row(`${index + 1}, ${wasm.score}`, native.seconds, wasm.seconds);
  }
  row('all', total.native, total.wasm);
}

/** What no other process shares, of the one that holds the tab and its workers. */
async function weigh(browser, page, address) {
  const tab = await page.context().newCDPSession(page);
  await tab.send('Emulation.setHardwareConcurrencyOverride', { hardwareConcurrency: PHONE_CORES });
  for (const hash of ['rules=cascade&moves=e3d3c2f2c5', `moves=${GAME}&at=20`]) {
    await page.goto(`${address}#${hash}`);
    await page.waitForTimeout(8000);
  }
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => /RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]);
  const megabytes = Math.round((1024 * Math.max(...sizes)) / 1e6);
  console.log(`the tab, on ${PHONE_CORES} threads after cascade and othello: ${megabytes} MB`);
}

for (const folder of ['package', 'site']) {
  const host = await startHost({ isIsolated: true, folder });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    if (folder === 'site') await weigh(browser, page, host.address);
    else await page.goto(`${host.address}browser.js`).then(() => compare(page));
  } finally {
    await browser.close();
    host.stop();
  }
}
