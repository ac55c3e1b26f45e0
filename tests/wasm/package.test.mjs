import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { createEngine } from '../../build-web/package/node.js';
import { startHost } from '../web/static_host.mjs';
import { dataFile, GAME, newContext, outflank, temporaryFolder } from '../web/support.mjs';

async function engineFor(t, options) {
  const engine = await createEngine(options);
  t.after(() => engine.close());
  return engine;
}

const printed = (...args) =>
  outflank(...args, '--json')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Each line has the scores that an independent solver found, the best first. */
function problemsIn(name) {
  const lines = readFileSync(dataFile(name), 'utf8').match(/^[-XO]{64} [XO];.*/gm);
  return lines.map((line) => [line.slice(0, 66), Number(/:([-+]?\d+)/.exec(line)[1])]);
}

test('installed in an empty folder, it runs and types its README', (t) => {
  const cwd = temporaryFolder(t);
  const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8' });
  const archive = run('npm', 'pack', '--silent', resolve('build-web/package')).trim();
  run('npm', 'install', '--silent', '--offline', '--prefix', '.', `./${archive}`);
  const readme = readFileSync(join(cwd, 'node_modules/outflank/README.md'), 'utf8');
  const [, example] = /```js\n(.*?)```/s.exec(readme);
  const promised = [...example.matchAll(/; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  assert.equal(promised.length, 3);
  for (const name of ['example.mjs', 'example.mts']) writeFileSync(join(cwd, name), example);
  assert.equal(run('node', 'example.mjs'), promised.join(''));
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
  run(resolve('node_modules/.bin/tsc'), ...options, 'example.mts');
});

test('it searches the same tree as the native paths', async (t) => {
  const { cpu, nodes } = await (await engineFor(t, { threads: 1 })).bench();
  assert.deepEqual([cpu, nodes], ['simd128', printed('bench')[0].nodes]);
});

test('its scores are those of an independent solver, with and without chains', async (t) => {
  const engine = await engineFor(t, { threads: 3 });
  for (const rules of ['othello', 'cascade']) {
    const problems = problemsIn(`${rules}.obf`);
    assert.ok(problems.length > 10);
    for (const [position, truth] of problems) {
      const { score, exact } = await engine.solve(position, { rules });
      assert.deepEqual([score, exact], [truth, true], `${rules} ${position}`);
    }
  }
});

test('a review is that of the command line', async (t) => {
  const { plies } = await (await engineFor(t, { threads: 1 })).review(GAME, { depth: 4 });
  assert.deepEqual(plies, printed('analyze', GAME, '--depth', '4', '--threads', '1')[0].plies);
});

test('bad input is refused, an abort stops a search, and the engine goes on', async (t) => {
  const engine = await engineFor(t, { threads: 2 });
  await assert.rejects(engine.solve('f5a1'), /move 2 \(a1\) is illegal/);
  await assert.rejects(engine.search('f5', { depth: -1 }), /depth/);
  await assert.rejects(engine.position('f5', { moves: ['z9'] }), /z9/);
  await assert.rejects(engine.solve(null), TypeError);
  await assert.rejects(createEngine({ hash: 100_000 }), /hash|memory/);
  const stop = new AbortController();
  const endless = engine.solve('f5', { signal: stop.signal, onProgress: () => stop.abort() });
  await assert.rejects(endless, { name: 'AbortError' });
  assert.match(await engine.chooseMove('f5', { level: 3 }), /^(d6|f4|f6)$/);
  assert.match(await engine.convert('f5d6', 'sgf'), /^\(;.*B\[f5\]/s);
});

test('it solves in a browser', async (t) => {
  const host = await startHost({ isIsolated: true, folder: 'package' });
  t.after(host.stop);
  const page = await (await newContext(t, 'http://127.0.0.1:')).newPage();
  await page.goto(`${host.address}browser.js`);
  const problems = problemsIn('deep.obf').slice(0, 6);
  const scores = await page.evaluate(async (problems) => {
    const engine = await (await import(location.href)).createEngine();
    return Promise.all(problems.map(async ([position]) => (await engine.solve(position)).score));
  }, problems);
  assert.deepEqual(
    scores,
    problems.map(([, score]) => score),
  );
});
