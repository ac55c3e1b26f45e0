import type { Square } from '../engine/messages';
import { isTyping } from '../view/dom';

/** One that gives `false` leaves the key to the browser. */
export type Shortcuts = Partial<Record<string, () => unknown>>;

/** A square's name, typed, is like a click on it. So no shortcut may be a letter from a to h. */
export function listenToKeys(shortcuts: Shortcuts, onSquare: (square: Square) => void): void {
  let previous = '';
  document.addEventListener('keydown', (event) => {
    if (isTyping(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === ' ' && event.target !== document.body) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (/^[a-h][1-8]$/.test(previous + key)) onSquare(previous + key);
    // Some layouts type digits with Shift.
    if (key !== 'Shift') previous = key;
    const shortcut = shortcuts[key];
    if (shortcut && shortcut() !== false) event.preventDefault();
  });
}
