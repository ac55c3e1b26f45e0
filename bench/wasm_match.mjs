// Plays the npm package against Egaroucid for Web, both under Node on one thread. Each opening is
// played with both colours. Our clock has what the peer took in its median game so far, so that we
// take no more time than it does.
//   node bench/wasm_match.mjs FOLDER_WITH_AI_JS LEVEL OPENINGS GAMES
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createEngine } from '../build-web/package/node.js';

const [folder, level, openingsFile, games] = process.argv.slice(2);

async function loadPeer() {
  const peer = { wasmBinary: readFileSync(resolve(folder, 'ai.wasm')), print() {}, printErr() {} };
  const ready = new Promise((resolve) => (peer.onRuntimeInitialized = resolve));
  const source = `${readFileSync(resolve(folder, 'ai.js'), 'utf8')}; return () => HEAP32;`;
  const load = new Function('Module', 'require', '__dirname', source);
  const heap = load(peer, createRequire(import.meta.url), resolve(folder));
  await ready;
  const cells = peer._malloc(4 * 64);
  peer._init_ai(cells);
  return ({ board, side }) => {
    heap().set(
      [...board].map((cell) => 'XO'.indexOf(cell)),
      cells / 4,
    );
    const square = Math.floor(peer._ai_js(cells, Number(level), 'XO'.indexOf(side)) / 1000);
    return `${'abcdefgh'[square % 8]}${1 + (square >> 3)}`;
  };
}

const peer = await loadPeer();
const engine = await createEngine({ threads: 1, hash: 32, book: false, seed: 1 });

/** With no side of ours, the peer plays itself. */
async function play(opening, ourSide, clock) {
  const seconds = { ours: 0, theirs: 0 };
  let position = await engine.position(opening);
  while (position.margin === null) {
    const text = `${position.board} ${position.side}`;
    let move = 'pass';
    if (position.legal.length > 0) {
      const isOurs = position.side === ourSide;
      const left = Math.max(0, clock - seconds.ours);
      const began = performance.now();
      move = isOurs ? await engine.chooseMove(text, { clock: left }) : peer(position);
      seconds[isOurs ? 'ours' : 'theirs'] += (performance.now() - began) / 1000;
    }
    position = await engine.position(text, { moves: [move] });
  }
  return { ...seconds, margin: ourSide === 'X' ? position.margin : -position.margin };
}

const openings = readFileSync(openingsFile, 'utf8').match(/^([a-h][1-8])+/gim);
const peerTimes = [(await play(openings.at(-1))).theirs / 2];
const results = [];
for (let game = 0; game < games; ++game) {
  const opening = openings[Math.floor(((game >> 1) * 2 * openings.length) / games)];
  const clock = peerTimes.sort((a, b) => a - b)[peerTimes.length >> 1];
  results.push(await play(opening, 'XO'[game % 2], clock));
  peerTimes.push(results.at(-1).theirs);
}
engine.close();

const count = (sign) => results.filter(({ margin }) => Math.sign(margin) === sign).length;
const mean = (key) => (results.reduce((sum, it) => sum + it[key], 0) / games).toFixed(2);
console.log(`won ${count(1)}, drew ${count(0)}, lost ${count(-1)}; mean margin ${mean('margin')}`);
console.log(`seconds a game: outflank ${mean('ours')}, the peer ${mean('theirs')}`);
