// What each test starts with.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launchBrowser, startServer } from './programs.mjs';
import { goOffline, startHost } from './static_host.mjs';

export * from './page.mjs';
export * from './programs.mjs';

export function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'outflank-'));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

let launched;
after(async () => (await launched)?.close());

/** A script's error, or a request to another place, fails the test. */
export async function newContext(t, origin, options = {}) {
  const context = await (await (launched ??= launchBrowser())).newContext(options);
  const faults = [];
  context.setDefaultTimeout(60_000);
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('request', (request) => {
    if (!new RegExp(`^(data:|blob:|${origin})`).test(request.url())) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/**
 * Gives the test a page on a server of its own. That is `outflank board`, or else the static site
 * if `hosting` is `isolated`, `plain` or `offline`.
 */
export function boardTest(name, terms, body) {
  const { hash = '', args = [], hosting = process.env.HOSTING, ...options } = terms;
  test(name, async (t) => {
    const servers = [];
    t.after(() => Promise.all(servers.map((server) => server.stop())));
    const folder = temporaryFolder(t);
    const serve = async () => {
      const started = hosting
        ? startHost({ isIsolated: hosting !== 'plain' })
        : startServer(folder, ['--threads', '1', '--hash', '16', ...args]);
      servers.push(await started);
      return servers.at(-1);
    };
    const server = await serve();
    const context = await newContext(t, 'http://127.0.0.1:', {
      reducedMotion: 'reduce',
      ...options,
    });
    if (hosting === 'offline') await goOffline(context, server);
    const page = await context.newPage();
    await page.goto(server.address + hash);
    await page.locator('.board[data-board]').waitFor();
    await body({ page, context, server, serve, folder });
  });
}
