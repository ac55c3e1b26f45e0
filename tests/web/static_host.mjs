// A plain static host for the folder of tools/web, under a sub-path.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const PATH = '/some/where/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** A test may set `send`, to hold a file back or spoil it. */
export async function startHost({ isIsolated, folder = 'site' }) {
  const host = { served: new Map(), send: (name, bytes, response) => response.end(bytes) };
  const server = createServer(async ({ url }, response) => {
    const name = url.slice(PATH.length) || 'index.html';
    const file = new URL(`../../build-web/${folder}/${name}`, import.meta.url);
    const bytes = url.startsWith(PATH) && (await readFile(file).catch(() => null));
    response.writeHead(bytes ? 200 : 404, {
      'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream',
      'Cache-Control': 'no-store',
      ...(isIsolated && ISOLATION),
    });
    if (!bytes) return response.end();
    host.served.set(name, bytes);
    host.send(name, bytes, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.address = `http://127.0.0.1:${server.address().port}${PATH}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

/** Visits the site under each rule set, and then takes the host and the network away. */
export async function goOffline(context, host) {
  const page = await context.newPage();
  for (const rules of ['cascade', 'reversi', 'othello']) {
    await page.goto('about:blank');
    await page.goto(`${host.address}#rules=${rules}`);
    await page.locator('.mark').first().waitFor();
  }
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => localStorage.clear()));
  await page.close();
  host.stop();
  await context.setOffline(true);
}
