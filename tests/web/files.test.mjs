import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import {
  boardTest,
  chooseFiles,
  dataFile,
  eventually,
  outflank,
  paste,
  positionAfter,
  press,
  shows,
  showsPosition,
} from './support.mjs';

const HOSTILE = '<img src=x onerror=alert(1)>';

async function saved(page, kind) {
  await page.getByRole('combobox', { name: 'As', exact: true }).selectOption({ label: kind });
  const download = page.waitForEvent('download');
  await press(page, 'Save as a file');
  return readFileSync(await (await download).path());
}

boardTest('a pasted game opens, and a refused one leaves it in hand', {}, async ({ page }) => {
  await paste(page, JSON.stringify({ black: HOSTILE, white: 'B', moves: 'f5d6c3' }));
  await showsPosition(page, 'f5d6c3');
  await shows(page, '.name bdi', `${HOSTILE} B`);
  assert.equal(await page.locator('main img').count(), 0);

  await paste(page, '% a remark\nf5d6a1');
  await shows(page, 'dialog[open] [role=alert]', /the text:2.*a1/);
  await page.keyboard.press('Escape');
  await showsPosition(page, 'f5d6c3');

  await paste(page, 'e6f4');
  await showsPosition(page, 'e6f4');
  await page.goBack();
  await showsPosition(page, 'f5d6c3');
});

boardTest(
  'a file of several games is listed, whether it is chosen or dropped',
  {},
  async ({ page }) => {
    const file = dataFile('formats/pgn/games.pgn');
    const lines = outflank('convert', file, '--to', 'transcript').trim().split('\n');
    await press(page, 'Open');
    await chooseFiles(page, 'Choose files…', file);
    await eventually(() => page.locator('dialog .games li').count(), lines.length);
    await page.locator('dialog .games button').last().click();
    await showsPosition(page, lines.at(-1));

    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['f5f6\nf5a1\nf5f4\n'], 'three.txt'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    });
    await shows(page, 'dialog[open] [role=alert]', /three\.txt:2/);
    await page.getByRole('button', { name: 'Game 2' }).click();
    await showsPosition(page, 'f5f4');
  },
);

boardTest(
  'each format is saved, and PGN and SGF bring back side lines and comments',
  { permissions: ['clipboard-read', 'clipboard-write'] },
  async ({ page }) => {
    await page.keyboard.type('f5d6c3');
    await showsPosition(page, 'f5d6c3');
    await page.keyboard.type('jjf6');
    await showsPosition(page, 'f5f6');
    await page.getByLabel('Comment').fill('risky [really] (yes)');
    await press(page, 'Save');
    assert.equal(`${await saved(page, 'Transcript')}`, 'f5f6\n');
    await press(page, 'Copy');
    await eventually(() => page.evaluate(() => navigator.clipboard.readText()), 'f5f6\n');
    assert.equal(`${await saved(page, 'Board')}`.slice(0, 66), positionAfter('f5f6'));
    assert.equal(positionAfter(`${await saved(page, 'GGF')}`), positionAfter('f5d6c3'));
    assert.equal((await saved(page, 'Picture')).toString('latin1', 1, 4), 'PNG');
    const texts = [`${await saved(page, 'PGN')}`, `${await saved(page, 'SGF')}`];
    await page.keyboard.press('Escape');
    await page.locator('h1').click();
    for (const text of texts) {
      await paste(page, 'e6');
      await shows(page, '.move', '1e6');
      await paste(page, text);
      await shows(page, '.move', '1f5 2d6 2f6 3c3');
      await shows(page, '.branch .comment', 'risky [really] (yes)');
    }
  },
);

boardTest(
  'a bad address is named, and keeps the game in hand',
  { hash: '#moves=f5d6' },
  async ({ page, server }) => {
    await showsPosition(page, 'f5d6');
    for (const hash of ['moves=f5a1', 'game=e30', 'game=!', 'rules=chess', 'start=XO']) {
      await page.goto(`${server.address}#${hash}`);
      await shows(page, '.notice.failure', /^The address holds no game: ./);
      await showsPosition(page, 'f5d6');
      await page.locator('.notice').getByRole('button', { name: 'Close' }).click();
    }
  },
);

boardTest("WTHOR's names come from the files that are chosen with it", {}, async ({ page }) => {
  const folder = dataFile('formats/wthor/');
  const files = readdirSync(folder).map((name) => folder + name);
  await press(page, 'Open');
  await chooseFiles(
    page,
    'Choose files…',
    files.filter((name) => name.endsWith('.wtb')),
  );
  await shows(page, 'dialog[open] .faint', /For the names, choose WTHOR\.JOU/);
  await chooseFiles(page, 'Choose files…', files);
  await shows(page, 'dialog[open] [role=alert]', '');
  await page.getByRole('button', { name: 'Joueur é – Engine B' }).first().click();
  await shows(page, '.name bdi', 'Joueur é Engine B');
});

boardTest('work on a game outlasts taking another in hand', {}, async ({ page }) => {
  const choose = (name) => page.locator('dialog[open]').getByRole('button', { name }).click();
  await paste(page, 'f5d6\ne6f4\n');
  await choose('Game 1');
  await showsPosition(page, 'f5d6');
  await page.getByLabel('Comment').fill('mine');
  await press(page, 'Open');
  await choose('Game 2');
  await showsPosition(page, 'e6f4');
  await press(page, 'Open');
  await page.locator('dialog .games button').first().click();
  await shows(page, '.comment', 'mine');

  await press(page, 'Play');
  await press(page, 'Start the game');
  await eventually(() => page.url(), /match=/);
  await page.reload();
  await press(page, 'Open');
  await page.locator('.recent button').click();
  await shows(page, '.comment', 'mine');
});
