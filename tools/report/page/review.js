'use strict';
// Names come from files, so they only ever reach the page as text nodes.

const byId = id => document.getElementById(id);
const games = JSON.parse(byId('data').textContent);
let game = games[0];
let step = 0;  // how many moves have been played

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}
const html = (name, attributes, ...children) =>
  fill(document.createElement(name), attributes, children);
const svg = (name, attributes, ...children) =>
  fill(document.createElementNS(byId('board').namespaceURI, name), attributes, children);

const plies = () => game.review.plies;
const chip = side => html('span', {class: `chip ${side}`});
const discs = (value, ply) => value.toFixed(ply.exact ? 0 : 2);
const signed = (value, ply) => (value < 0 ? '−' : '+') + discs(Math.abs(value), ply);
const forBlack = (value, ply) => ply.side === 'X' ? value : -value;
const hasBetter = ply => ply.best !== ply.move;
const nextMistake = () => plies().find(ply => ply.ply > step && ply.loss >= game.mistake);

function gravity(ply) {
  if (ply.loss >= game.blunder) return 'blunder';
  return ply.loss >= game.mistake ? 'mistake' : '';
}

function jumpsTo(ply, element) {
  element.addEventListener('click', () => show(ply.ply));
  return element;
}

function drawBoard() {
  const centre = name => ({cx: 10 * (name.charCodeAt(0) - 97) + 5, cy: 10 * name[1] - 5});
  const parts = [];
  for (let line = 0; line < 8; ++line) {
    parts.push(svg('text', {x: 10 * line + 5, y: -2.5}, 'abcdefgh'[line]),
               svg('text', {x: -2.5, y: 10 * line + 5}, line + 1));
  }
  [...game.boards[step]].forEach((cell, index) => {
    const x = 10 * (index % 8), y = 10 * Math.floor(index / 8);
    parts.push(svg('rect', {class: 'cell', x, y, width: 10, height: 10}));
    if (cell !== '-') parts.push(svg('circle', {class: cell, cx: x + 5, cy: y + 5, r: 4.2}));
  });
  const ply = plies()[step - 1];
  if (ply) parts.push(svg('circle', {class: 'played', r: 1.1, ...centre(ply.move)}));
  if (ply && hasBetter(ply)) {
    const {cx, cy} = centre(ply.best);
    parts.push(svg('circle', {class: 'better', r: 4.1, cx, cy}),
               svg('text', {class: 'gain', x: cx, y: cy}, signed(ply.best_score, ply)));
  }
  byId('board').replaceChildren(...parts);
  byId('board').setAttribute('aria-label', `The board after ${step} moves`);
}

// The graph is laid out in pixels, so that its labels keep their size on a phone.
function graphScale() {
  const {width, height} = byId('graph').getBoundingClientRect();
  const first = plies()[0];
  const values = [forBlack(first.best_score, first), ...plies().map(ply => forBlack(ply.score, ply))];
  const reach = 8 * Math.max(1, Math.ceil(Math.max(...values.map(Math.abs)) / 8));
  const left = 30, right = width - 6, top = 6, bottom = height - 18;
  const pitch = (right - left) / plies().length;
  return {
    values, reach, left, right, top, bottom,
    x: moves => left + moves * pitch,
    y: value => top + (bottom - top) * (reach - value) / (2 * reach),
    movesAt: x => Math.round((x - left) / pitch),
  };
}

function drawGraph() {
  const {values, reach, left, right, top, bottom, x, y} = graphScale();
  const band = (kind, from) =>
    svg('rect', {class: kind, x: from, y: top, width: right - from, height: bottom - top});
  const area = (side, bound) => svg('polygon', {
    class: side,
    points: [[left, y(0)], ...values.map((value, moves) => [x(moves), y(bound(value, 0))]),
             [right, y(0)]].join(' '),
  });
  const parts = [band('plot', left)];
  const estimated = plies().map(ply => ply.exact).lastIndexOf(false) + 1;
  if (estimated < plies().length) parts.push(band('proved', x(estimated)));
  parts.push(area('X', Math.max), area('O', Math.min),
             svg('line', {class: 'axis', x1: left, x2: right, y1: y(0), y2: y(0)}),
             svg('line', {class: 'cursor', x1: x(step), x2: x(step), y1: top, y2: bottom}),
             svg('text', {x: 13, y: top + 4}, `+${reach}`), svg('text', {x: 13, y: y(0)}, 0),
             svg('text', {x: 13, y: bottom - 4}, `−${reach}`));
  for (let moves = 10; moves < plies().length; moves += 10) {
    parts.push(svg('text', {x: x(moves), y: bottom + 10}, moves));
  }
  for (const ply of plies().filter(gravity)) {
    parts.push(svg('circle', {class: gravity(ply), cx: x(ply.ply), cy: y(values[ply.ply]), r: 4}));
  }
  byId('graph').replaceChildren(...parts);
}

function describeStep() {
  const ply = plies()[step - 1];
  if (!ply) return ['Step with the arrow keys, or tap the board, the graph or a move.'];
  const words = [chip(ply.side), `Move ${step}: `, html('b', {}, ply.move),
                 ` (${signed(ply.score, ply)}${ply.exact ? ', exact' : ''}${ply.book ? ', book' : ''})`];
  if (!hasBetter(ply)) return [...words, ply.given ? ' was given.' : ' was the best move.'];
  return [...words, ' ', html('span', {class: gravity(ply)}, `lost ${discs(ply.loss, ply)} discs`),
          '. ', html('b', {}, ply.best), ` (${signed(ply.best_score, ply)}) was better.`,
          step === game.review.turning_point ? ' The result turned here.' : ''];
}

function summaryOf(side) {
  const {moves, best_moves, total_loss, mean_loss, worst} = game.review.summary[side];
  const link = (ply, label) => jumpsTo(ply, html('button', {class: gravity(ply)}, label));
  const turn = plies()[game.review.turning_point - 1];
  return html('div', {},
    html('h2', {}, chip(side), game.names[side]),
    html('p', {}, `Lost ${total_loss.toFixed(2)} discs, ${mean_loss.toFixed(2)} a move. ` +
                  `Best move in ${best_moves} of ${moves}.`),
    ...worst.map(number => plies()[number - 1])
            .map(ply => link(ply, `${ply.ply}. ${ply.move} −${discs(ply.loss, ply)}`)),
    turn?.side === side ? link(turn, `Turned at ${turn.ply}`) : '');
}

function rowOf(ply) {
  const cells = [[ply.ply], [chip(ply.side), ply.move], [signed(ply.score, ply)],
                 [hasBetter(ply) ? ply.best : ''], [hasBetter(ply) ? discs(ply.loss, ply) : '']];
  return jumpsTo(ply, html('tr', {class: gravity(ply)}, ...cells.map(cell => html('td', {}, ...cell))));
}

function show(moves) {
  step = Math.max(0, Math.min(plies().length, moves));
  drawBoard();
  drawGraph();
  byId('verdict').replaceChildren(...describeStep());
  byId('first').disabled = byId('previous').disabled = step === 0;
  byId('last').disabled = byId('next').disabled = step === plies().length;
  byId('mistake').disabled = !nextMistake();
  document.querySelector('[aria-current]')?.removeAttribute('aria-current');
  const row = byId('moves').rows[step - 1];
  row?.setAttribute('aria-current', 'step');
  byId('list').scrollTop = row ? row.offsetTop - byId('list').clientHeight / 2 : 0;
}

const titleOf = ({names}) => `${names.X} – ${names.O}`;

function openGame(chosen) {
  game = chosen;
  const {event, site, date, opening, rules} = game.review;
  document.title = titleOf(game);
  byId('players').replaceChildren(chip('X'), game.names.X, ' – ', chip('O'), game.names.O);
  byId('facts').textContent =
    [game.outcome, event, site, date, opening, rules !== 'othello' && rules].filter(Boolean).join(' · ');
  byId('summaries').replaceChildren(summaryOf('X'), summaryOf('O'));
  byId('moves').replaceChildren(...plies().map(rowOf));
  show(0);
}

const actions = {
  first: () => show(0),
  previous: () => show(step - 1),
  next: () => show(step + 1),
  last: () => show(plies().length),
  mistake: () => show(nextMistake()?.ply ?? step),
};
const keys = {Home: 'first', ArrowLeft: 'previous', ArrowRight: 'next', End: 'last', m: 'mistake',
              M: 'mistake'};
const offsetIn = (id, event) => event.clientX - byId(id).getBoundingClientRect().left;

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
document.addEventListener('keydown', event => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[keys[event.key]]();
});
byId('board').addEventListener('click', event => {
  show(step + (offsetIn('board', event) < byId('board').clientWidth / 2 ? -1 : 1));
});
byId('graph').addEventListener('click', event => show(graphScale().movesAt(offsetIn('graph', event))));
window.addEventListener('resize', drawGraph);

byId('games').hidden = games.length < 2;
for (const each of games) byId('games').append(html('option', {}, `${each.review.index}. ${titleOf(each)}`));
byId('games').addEventListener('change', event => openGame(games[event.target.selectedIndex]));

openGame(games[0]);
show(Number.parseInt(location.hash.slice(1), 10) || 0);  // review.html#31 opens at that move
