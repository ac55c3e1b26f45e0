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
  solved,
  square,
} from './support.mjs';

const feedback = '.panel .feedback';

boardTest(
  'a slip is explained, a win is played out, and both are recorded',
  { hash: '#mode=drill' },
  async ({ page }) => {
    await page.getByLabel('Empty squares').selectOption('6');
    await page.locator('.panel').getByRole('button', { name: 'Start' }).click();
    await shows(page, feedback, /^6 squares are empty/);
    const start = await positionOn(page);
    const [[right, score], ...others] = Object.entries(solved(start));
    assert.ok(score > 0 && others.every(([, other]) => other <= 0));

    await square(page, others[0][0]).click();
    await shows(
      page,
      feedback,
      new RegExp(`^No, ${others[0][0]} (draws|loses by).*\n${right} wins by ${+score}: ${right}`),
    );
    assert.equal((await marksOn(page, 'ghost'))[right], '1');
    await shows(page, '.tally td', '6 0 1');

    await press(page, '1 (6 empties)');
    await shows(page, feedback, /^6 squares are empty/);
    assert.equal(await positionOn(page), start);
    const isOver = async () => (await page.locator('.legal').count()) === 0;
    while (!(await isOver())) {
      const before = await positionOn(page);
      await square(page, Object.keys(solved(before))[0]).click();
      await eventually(async () => {
        const now = await positionOn(page);
        return now !== before && (now.at(-1) === start.at(-1) || (await isOver()));
      }, true);
    }
    const [, won, lost] = (await shows(page, feedback, /^Solved/)).match(/(\d+)–(\d+)/);
    assert.equal(
      64 - 2 * lost,
      +score,
      `a perfect defence concedes no more than it must: ${won}–${lost}`,
    );
    await shows(page, '.tally td', '6 1 1');
    await eventually(async () => {
      await page.reload();
      await page.locator('.tally td').first().waitFor();
      return page.locator('.tally td').allTextContents();
    }, ['6', '1', '1']);
  },
);

boardTest(
  "positions come from the user's own file, each once",
  { hash: '#mode=drill' },
  async ({ page }) => {
    const puzzle = outflank('puzzles', '--empties', '8', '--count', '1', '--seed', '1');
    await page.locator('.panel').getByLabel('From').selectOption('file');
    await chooseFiles(page, 'Choose a file…', {
      name: 'mine.obf',
      mimeType: 'text/plain',
      buffer: Buffer.from(puzzle),
    });
    await page.locator('.panel').getByRole('button', { name: 'Start' }).click();
    await eventually(() => positionOn(page), puzzle.slice(0, 66));
    await press(page, 'Show the solution');
    await shows(page, feedback, /^.. wins by/);
    await press(page, 'Next position');
    await shows(page, feedback, /hold no new othello position with 8 empty squares/);
  },
);
