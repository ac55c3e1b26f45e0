import assert from 'node:assert/strict';
import {
  BEFORE_PASS,
  boardTest,
  eventually,
  GAME,
  marksOn,
  positionAfter,
  positionOn,
  press,
  shows,
  showsPosition,
  solved,
  square,
} from './support.mjs';

const marked = async (page, style) => Object.keys(await marksOn(page, style)).sort();

boardTest(
  'every legal move shows its value, and says what kind it is',
  {},
  async ({ page, server }) => {
    await eventually(() => marked(page, 'book'), ['c4', 'd3', 'e6', 'f5']);
    await square(page, 'f5').click();
    await eventually(() => marked(page), ['d6', 'f4', 'f6']);

    await page.goto(`${server.address}#moves=${GAME}&at=30`);
    await shows(page, '.effort', /Depth \d+|To the end/);
    assert.equal((await marked(page, 'estimate')).length, await page.locator('.legal').count());
    assert.equal(await page.locator('.lines > div').count(), 3);

    await page.goto(`${server.address}#moves=${GAME}&at=46`);
    const values = solved(positionAfter(GAME.slice(0, 92)));
    await eventually(() => marksOn(page, 'proved'), values);
    const [move, score] = Object.entries(values).at(-1);
    const spoken = await square(page, move).getAttribute('aria-label');
    assert.ok(spoken.replace('−', '-').startsWith(`${move}, legal move, ${score}, proved`), spoken);
  },
);

boardTest(
  'no value is ever shown on another position',
  { hash: `#moves=${GAME}&at=48` },
  async ({ page }) => {
    await page.evaluate(() => {
      const board = document.querySelector('.board');
      window.sightings = new Set();
      new MutationObserver(() => {
        for (const mark of board.querySelectorAll('.mark.proved b')) {
          const { square } = mark.closest('.cell').dataset;
          window.sightings.add(
            [board.dataset.board, board.dataset.side, square, mark.textContent].join(' '),
          );
        }
      }).observe(board, { subtree: true, childList: true, attributes: true });
    });
    for (const key of 'kkkjkjjkkkkjjkjjjkjj') await page.keyboard.press(key);
    await eventually(() => marksOn(page, 'proved'), solved(positionAfter(GAME.slice(0, 96))));
    const sightings = await page.evaluate(() => [...window.sightings]);
    assert.ok(sightings.length > 0);
    const truths = new Map();
    for (const sighting of sightings) {
      const position = sighting.slice(0, 66);
      if (!truths.has(position)) truths.set(position, solved(position));
      const [move, text] = sighting.slice(67).replace('−', '-').split(' ');
      assert.equal(text, truths.get(position)[move], sighting);
    }
  },
);

boardTest(
  'side lines are promoted, commented on, deleted and kept through a reload',
  {},
  async ({ page }) => {
    await page.keyboard.type('f5d6c3jjf6e6');
    await showsPosition(page, 'f5f6e6');
    await shows(page, '.branch .move', '2f6 3e6');
    await page.getByLabel('Comment').fill('<b>ünï</b> 石');
    await press(page, 'Promote');
    await shows(page, '.branch .move', '2d6 3c3');

    const before = page.url();
    await press(page, 'Back');
    await eventually(() => page.url() !== before && page.url().includes('at=2'), true);
    await page.reload();
    await showsPosition(page, 'f5f6');
    await shows(page, '.comment', '<b>ünï</b> 石');
    await page.keyboard.press('ArrowDown');
    await showsPosition(page, 'f5d6');

    await page.keyboard.press('Delete');
    await shows(page, '.move', '1f5 2f6 3e6');
    await press(page, 'Undo');
    await shows(page, '.branch .move', '2d6 3c3');
  },
);

boardTest('a turned or mirrored board keeps the names of its squares', {}, async ({ page }) => {
  const topLeft = () => page.locator('.cell').first().getAttribute('data-square');
  await press(page, 'Turn the board');
  assert.equal(await topLeft(), 'a8');
  await shows(page, '.columns span', '8 7 6 5 4 3 2 1');
  await press(page, 'Mirror the board');
  assert.equal(await topLeft(), 'a1');
  await page
    .locator('.cell')
    .nth(8 * 5 + 4)
    .click();
  await showsPosition(page, 'f5');
});

boardTest('the keyboard alone reaches and plays a square', {}, async ({ page }) => {
  const focused = () => page.evaluate(() => document.activeElement.dataset.square);
  while (!(await focused())) await page.keyboard.press('Tab');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  await showsPosition(page, 'f5');
  await shows(page, '.situation', 'Black plays f5 and flips e5. White to move.');
  assert.equal(await focused(), 'f5');
});

boardTest('a position is set up by hand', {}, async ({ page }) => {
  await press(page, 'New');
  await page.getByRole('button', { name: 'Set up a position' }).click();
  await square(page, 'a1').click();
  await page.getByRole('group', { name: 'Place' }).getByText('White').click();
  await square(page, 'b1').click();
  await page.getByRole('group', { name: 'To move' }).getByText('White').click();
  await press(page, 'Done');
  await shows(page, '.situation', 'White to move.');
  await eventually(() => page.locator('.legal').count(), 4);
  assert.equal(await positionOn(page), `XO${'-'.repeat(25)}OX------XO${'-'.repeat(27)} O`);
});

boardTest(
  'a pass and a chain are spelled out',
  { hash: `#moves=${BEFORE_PASS}` },
  async ({ page }) => {
    await square(page, 'h6').click();
    await shows(page, '.situation', /Black has no move and passes\. White to move\.$/);
    await shows(page, '.passed', 'pass');

    await press(page, 'New');
    await page.getByRole('button', { name: /^cascade/i }).click();
    await page.keyboard.type('e3d3c2f2c5');
    await shows(page, '.situation', 'Red plays c5 and flips d5; then d5 flips d4. Blue to move.');
    await shows(page, '.chain text', '1 2');

    await press(page, 'New');
    await page.getByRole('button', { name: /^reversi/i }).click();
    await eventually(() => marked(page), ['d4', 'd5', 'e4', 'e5']);
  },
);

boardTest(
  'every mode fits a phone',
  { hash: `#moves=${GAME}`, viewport: { width: 360, height: 740 } },
  async ({ page }) => {
    for (const tab of await page.locator('nav button').all()) {
      await tab.click();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
  },
);

boardTest('Space plays the best move, even after a click on a button', {}, async ({ page }) => {
  await press(page, 'Turn the board');
  await page.locator('.mark.best').first().waitFor();
  await page.keyboard.press(' ');
  await shows(page, '.move', /^1..$/);
  await page.keyboard.press('Delete');
  await shows(page, '.move', '');
  await page.keyboard.press('Control+z');
  await shows(page, '.move', /^1..$/);
});
