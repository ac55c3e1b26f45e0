// The page of `analyze --html`.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  GAME,
  marksOn,
  newContext,
  outflank,
  positionAfter,
  positionOn,
  press,
  shows,
  solved,
  temporaryFolder,
} from './support.mjs';

async function reportOn(t, args, hash = '') {
  const file = join(temporaryFolder(t), 'review.html');
  const lines = outflank('analyze', ...args, '--json', '--html', file)
    .trim()
    .split('\n');
  const context = await newContext(t, `file://${file}`, { viewport: { width: 360, height: 740 } });
  const page = await context.newPage();
  await page.goto(`file://${file}${hash}`);
  return { page, reviews: lines.map((line) => JSON.parse(line)) };
}

test('each move is shown where it was chosen, with all values and the better line', async (t) => {
  const { page, reviews } = await reportOn(t, [GAME, '--depth', '2', '--exact', '14'], '#47');
  const before = (ply) => positionAfter(GAME.slice(0, 2 * ply - 2));
  assert.equal(await positionOn(page), before(47));
  assert.deepEqual(await marksOn(page, 'proved'), solved(before(47)));
  assert.deepEqual(Object.keys(await marksOn(page, 'played')), [GAME.slice(92, 94)]);

  const mistake = reviews[0].plies.find(({ ply, loss }) => ply > 47 && loss >= 4);
  await page.keyboard.press('M');
  await shows(
    page,
    '.verdict',
    new RegExp(`^Move ${mistake.ply}: .* ${mistake.best} .* was better`),
  );
  await press(page, 'Better line');
  assert.equal(await positionOn(page), before(mistake.ply));
  assert.equal((await marksOn(page, 'ghost'))[mistake.best], '1');
  await page.keyboard.press('b');
  assert.equal(await positionOn(page), positionAfter(`${before(mistake.ply)} ${mistake.best}`));

  for (const [key, ply] of [
    ['End', 61],
    ['ArrowLeft', 60],
    ['Home', 1],
    ['ArrowRight', 2],
  ]) {
    await page.keyboard.press(key);
    await shows(page, '.verdict', ply > 60 ? /wins|drawn/ : new RegExp(`^Move ${ply}:`));
  }
  await page.locator('.board').click({ position: { x: 300, y: 100 } });
  assert.equal(await positionOn(page), before(3));
  await page.locator('.graph').click();
  await shows(page, '.verdict', /^Move (2[6-9]|30):/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test('names stay text, and each game has its own colours', async (t) => {
  const names = { black: '<script>', white: '</script><img src=x><!--' };
  const games = [
    { ...names, moves: 'e6f4e3' },
    { rules: 'cascade', moves: 'e3d3c2f2c5' },
  ];
  const { page } = await reportOn(t, [
    ...games.map((game) => JSON.stringify(game)),
    '--depth',
    '2',
  ]);
  await shows(page, 'h1', `${names.black} – ${names.white}`);
  assert.equal(await page.locator('script, img').count(), 2);
  const paint = () =>
    page
      .locator('.disc.O')
      .first()
      .evaluate((disc) => getComputedStyle(disc).backgroundImage);
  const white = await paint();
  await page.getByLabel('Game', { exact: true }).selectOption({ index: 1 });
  await shows(page, 'h1', 'Blue – Red');
  assert.notEqual(await paint(), white);
});
