import assert from 'node:assert/strict';
import {
  boardTest,
  eventually,
  GAME,
  marksOn,
  paste,
  positionOn,
  press,
  shows,
  showsPosition,
  square,
} from './support.mjs';

const choose = (page, label, option) =>
  page.locator('.panel').getByLabel(label).selectOption({ label: option });
const status = '.panel .feedback';

boardTest(
  'the engine replies, hints and takes back, and a reload goes on',
  { hash: '#mode=play' },
  async ({ page }) => {
    await choose(page, 'Level', '3');
    await press(page, 'Start the game');
    await shows(page, status, 'Your move.');
    assert.deepEqual(await marksOn(page), {});
    await square(page, 'f5').click();
    await shows(page, '.move', /^1f5 2(d6|f4|f6)$/);
    await press(page, 'Hint');
    await eventually(
      async () => Object.keys(await marksOn(page)).length,
      await page.locator('.legal').count(),
    );

    await eventually(() => page.url(), /match=X_3_0_2/);
    await page.reload();
    await shows(page, '.panel h2', 'You play Black against level 3');
    await press(page, 'Take back');
    await shows(page, '.move', '');
    await square(page, 'e6').click();
    await shows(page, '.move', /^1e6 2..$/);
  },
);

boardTest(
  'a game from the position in hand is played out and reviewed',
  { hash: `#moves=${GAME}&at=55&mode=play` },
  async ({ page }) => {
    await choose(page, 'From', 'This position');
    await choose(page, 'Level', '20 (full strength)');
    await press(page, 'Start the game');
    while ((await shows(page, status, /^Your move|wins|drawn/)) === 'Your move.') {
      const before = await positionOn(page);
      await page.locator('.legal').first().click();
      await eventually(async () => (await positionOn(page)) !== before, true);
    }
    assert.equal(await page.locator('.legal').count(), 0);
    await press(page, 'Review the game');
    await shows(page, '.accuracy h3', 'You outflank level 20');
  },
);

boardTest(
  'a random opening has twelve discs, in any rules',
  { hash: '#mode=play' },
  async ({ page }) => {
    await choose(page, 'Rules', 'cascade');
    await choose(page, 'You play', 'Red');
    await choose(page, 'From', 'A random opening');
    await press(page, 'Start the game');
    await shows(page, status, 'Your move.');
    assert.match(await positionOn(page), /^(-*[XO]){12}-* O$/);
  },
);

boardTest(
  'a clock runs for the mover, and ends the game',
  { hash: '#mode=play' },
  async ({ page }) => {
    const skip = (seconds) =>
      page.evaluate((seconds) => {
        const now = performance.now.bind(performance);
        performance.now = () => now() + 1000 * seconds;
      }, seconds);
    await choose(page, 'Clock', '3 min + 2 s');
    await press(page, 'Start the game');
    await square(page, 'f5').click();
    await shows(page, '.move', /^1f5 2..$/);
    await skip(60);
    await shows(page, '.clock', /^[12]:\d\d [23]:\d\d$/);
    await skip(130);
    await shows(page, status, 'You lose. Black ran out of time.');
    await press(page, 'Take back');
    await shows(page, '.clock', /^(3:00|2:\d\d) 3:00$/);
    await press(page, 'Resign');
    await shows(page, status, 'You lose. Black resigned.');
    await press(page, 'Analyse');
    await square(page, 'c4').click();
    await showsPosition(page, 'c4');
  },
);

boardTest(
  'a game that was left goes on, with its clock',
  { hash: '#mode=play' },
  async ({ page }) => {
    await choose(page, 'Clock', '25 min');
    await press(page, 'Start the game');
    await square(page, 'f5').click();
    await shows(page, '.move', /^1f5 2..$/);
    await press(page, 'New game');
    await press(page, 'Back to the game');
    await shows(page, status, 'Your move.');

    await press(page, 'Analyse');
    await paste(page, 'e6');
    await showsPosition(page, 'e6');
    await page.goBack();
    await shows(page, '.move', /^1f5 2..$/);
    await press(page, 'Play');
    await shows(page, status, 'Your move.');
    await shows(page, '.clock', /^2\d:\d\d 2\d:\d\d$/);
  },
);
