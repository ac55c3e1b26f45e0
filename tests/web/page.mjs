// Reads and drives the page as a user does.
import assert from 'node:assert/strict';
import { positionAfter } from './programs.mjs';

/** Waits until `read` gives the value, or a text that matches it. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + 60_000; ; ) {
    const actual = await read();
    try {
      if (expected instanceof RegExp) assert.match(actual, expected);
      else assert.deepEqual(actual, expected);
      return actual;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

export const square = (page, name) => page.locator(`[data-square="${name}"]`);
export const press = (page, name) =>
  page.getByRole('button', { name, exact: true }).first().click();
export const shows = (page, selector, expected) =>
  eventually(async () => (await page.locator(selector).allTextContents()).join(' '), expected);

export function positionOn(page) {
  return page.locator('.board').evaluate(({ dataset }) => `${dataset.board} ${dataset.side}`);
}

export const showsPosition = (page, moves, rules) =>
  eventually(() => positionOn(page), positionAfter(moves, rules));

/** By square, for marks of one style. */
export function marksOn(page, style = 'mark') {
  return page.evaluate(
    (style) =>
      Object.fromEntries(
        [...document.querySelectorAll(`.cell .${style}`)].map((mark) => [
          mark.parentElement.dataset.square,
          mark.querySelector('b').textContent.replace('−', '-'),
        ]),
      ),
    style,
  );
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

export async function chooseFiles(page, label, files) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, label);
  await (await chooser).setFiles(files);
}
