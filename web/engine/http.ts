// The engine of `outflank board`. A request is a line of JSON and any file, and replies are lines.
import { Lost } from './engine';
import type { Reply } from './messages';

/** Each run has a new secret path. Its first tab leaves it here for those of earlier runs. */
const LATEST_PATH = 'outflank.path';

export function sharePath(): void {
  localStorage.setItem(LATEST_PATH, location.pathname);
}

function lose(): never {
  const path = localStorage.getItem(LATEST_PATH) ?? location.pathname;
  if (path !== location.pathname) history.replaceState(null, '', path + location.hash);
  throw new Lost();
}

export async function* httpTransport(
  request: object,
  attachment: Blob | undefined,
  signal: AbortSignal,
): AsyncIterable<Reply> {
  // Read first, so that a file that has gone is not taken for a server that has.
  const line = `${JSON.stringify(request)}\n`;
  const body = attachment ? new Blob([line, await attachment.arrayBuffer()]) : line;
  const response = await fetch('ask', { method: 'POST', body, signal }).catch(lose);
  if (response.status === 413) throw new Error('this is too large for the page');
  if (!response.ok || !response.body) lose();
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; ; ) {
    const { done, value } = await reader.read().catch(lose);
    if (done) return;
    const lines = value.split('\n');
    lines[0] = rest + (lines[0] ?? '');
    rest = lines.pop() ?? '';
    for (const reply of lines) yield JSON.parse(reply) as Reply;
  }
}
