import assert from 'node:assert/strict';
import {
  boardTest,
  chooseFiles,
  eventually,
  marksOn,
  outflank,
  positionOn,
  press,
  shows,
  showsPosition,
  square,
} from './support.mjs';

function fileOf(games) {
  const text = games.map((game) => JSON.stringify(game)).join('\n');
  return { name: 'club.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) };
}

boardTest(
  'games are added, counted, filtered and opened',
  { hash: '#moves=f5&mode=explore' },
  async ({ page }) => {
    await shows(page, '.findings', /The game base is empty/);
    await chooseFiles(
      page,
      'Add games…',
      fileOf([
        { black: '<i>one</i>', white: 'two', moves: 'f5d6c3d3c4' },
        { black: 'two', white: 'three', moves: 'e6f4c3' },
        { black: 'three', white: 'two', moves: 'f5f6' },
        { black: 'three', white: 'two', moves: 'f5a1' },
      ]),
    );
    await shows(page, '.report', /^Added 3 games; 0 known, 1 refused\.\nclub\.jsonl:4.*a1/);
    await shows(page, '.findings td:nth-child(-n+2)', 'd6 2 f6 1');
    assert.deepEqual(await marksOn(page), { d6: '67%', f6: '33%' });

    await page.getByLabel('Player').first().fill('three');
    await page.keyboard.press('Enter');
    await shows(page, '.explorer .title span', '2 games');
    await page.locator('.explorer select').selectOption('X');
    await shows(page, '.findings td:nth-child(-n+2)', 'f6 1');
    await page.getByLabel('Player').first().fill('');
    await page.keyboard.press('Enter');

    await square(page, 'd6').click();
    await shows(page, '.findings td:first-child', 'c3');
    await page.getByRole('button', { name: '<i>one</i> – two' }).click();
    await shows(page, '.move', '1f5 2d6 3c3 4d3 5c4');
    await showsPosition(page, 'f5d6');
    await press(page, 'End');
    await shows(page, '.explorer h2', 'Tiger');
  },
);

boardTest('the base gives endgames to drill', { hash: '#mode=explore' }, async ({ page }) => {
  const puzzle = outflank('puzzles', '--empties', '8', '--count', '1', '--seed', '2').slice(0, 66);
  const { pv } = JSON.parse(outflank('solve', puzzle, '--json'));
  const buffer = Buffer.from(`${puzzle} ${pv.join(' ')}`);
  await chooseFiles(page, 'Add games…', { name: 'one.txt', mimeType: 'text/plain', buffer });
  await shows(page, '.report', /^Added 1 game;/);
  await press(page, 'Drill');
  await page.locator('.panel').getByLabel('From').selectOption('base');
  await page.locator('.panel').getByRole('button', { name: 'Start' }).click();
  await eventually(() => positionOn(page), puzzle);
});
