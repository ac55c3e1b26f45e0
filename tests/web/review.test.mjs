import assert from 'node:assert/strict';
import {
  boardTest,
  eventually,
  GAME,
  marksOn,
  positionAfter,
  press,
  shows,
  showsPosition,
  solved,
  square,
} from './support.mjs';

/** The last 14 moves, so that all is exact. */
const START = positionAfter(GAME.slice(0, 92));
const MOVES = GAME.slice(92);

boardTest(
  'a review finds the mistakes, and they are retried',
  { hash: `#start=${START.replace(' ', '')}&moves=${MOVES}&mode=review` },
  async ({ page }) => {
    const turns = MOVES.match(/../g).map((move, index) => {
      const before = `${START} ${MOVES.slice(0, 2 * index)}`.trim();
      let position = positionAfter(before);
      if ('pass' in solved(position))
        position = position.slice(0, -1) + { X: 'O', O: 'X' }[position.at(-1)];
      const values = solved(position);
      const [[best, top]] = Object.entries(values);
      return {
        ply: index + 1,
        before,
        side: position.at(-1),
        move,
        best,
        values,
        loss: top - values[move],
      };
    });
    const mistakes = turns.filter(({ loss }) => loss >= 4);
    assert.ok(mistakes.length > 0);

    await press(page, 'Review the game');
    const accuracyOf = (side) => {
      const own = turns.filter((turn) => turn.side === side);
      return `${Math.round((100 * own.filter(({ loss }) => loss === 0).length) / own.length)}%`;
    };
    await shows(page, '.accuracy strong', `${accuracyOf('X')} ${accuracyOf('O')}`);
    const marks = mistakes.map(({ ply, move, loss }) => `${ply}${move}${loss >= 10 ? '??' : '?'}`);
    await shows(page, '.move:is(.mistake, .blunder)', marks.join(' '));
    assert.equal(await page.locator('.graph :is(.mistake, .blunder)').count(), mistakes.length);

    const [first] = mistakes;
    await press(page, 'Next mistake');
    await showsPosition(page, first.before);
    await shows(page, '.verdict', new RegExp(`played ${first.move}\\?.* lost ${first.loss} discs`));
    await eventually(() => marksOn(page, 'proved'), first.values);

    await eventually(() => page.url(), /state=reviewed/);
    await page.reload();
    await press(page, `Retry my mistakes as ${first.side === 'X' ? 'Black' : 'White'}`);
    await shows(page, '.panel h2', /^Mistake 1 of/);
    const asked = turns[(await page.locator('.panel p').first().textContent()).match(/\d+/)[0] - 1];
    await showsPosition(page, asked.before);
    assert.deepEqual(await marksOn(page), { [asked.move]: '✕' });
    await square(page, asked.move).click();
    await shows(page, '.panel .feedback', /Try again/);
    await square(page, asked.best).click();
    await shows(
      page,
      '.panel .feedback',
      `Yes: ${asked.best} scores ${asked.values[asked.best].replace('-', '−')}.`,
    );
    await press(page, 'Back to the review');
    await shows(page, '.accuracy strong', /%/);
  },
);

boardTest(
  'the graph fills while a review runs, and it can be stopped',
  { hash: `#moves=${GAME}&mode=review` },
  async ({ page }) => {
    await page.evaluate(() => {
      new MutationObserver((_, observer) => {
        if (!(document.querySelector('.graph polygon')?.points.length > 8)) return;
        observer.disconnect();
        window.share = document.querySelector('progress').value;
        document.querySelector('progress + button').click();
      }).observe(document.body, { subtree: true, childList: true });
    });
    await press(page, 'Review the game');
    await eventually(() => page.evaluate(() => window.share > 0 && window.share < 1), true);
    await shows(page, '.panel button.primary', 'Review the game');
  },
);
