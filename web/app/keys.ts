import type { Square } from '../engine/messages';
import { isTyping } from '../view/dom';

/** One that gives `false` leaves the key to the browser. */
export type Shortcuts = Partial<Record<string, () => unknown>>;

/** A square's name, typed, is like a click on it. So no shortcut may be a letter from a to h. */
export function listenToKeys(shortcuts: Shortcuts, onSquare: (square: Square) => void): void {
  let previous = '';
  // Or Space would press again the button that the mouse has pressed.
  const unfocus = ({ detail, target }: MouseEvent): void => {
    if (detail > 0 && target instanceof Element && !target.closest('dialog'))
      target.closest('button')?.blur();
  };
  document.addEventListener('click', unfocus, { capture: true });
  document.addEventListener('keydown', (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    if (isTyping(event) || event.altKey || (isCommand && event.key !== 'z')) return;
    if (event.key === ' ' && event.target !== document.body) return;
    const name = isCommand ? 'Undo' : event.key;
    const key = name.length === 1 ? name.toLowerCase() : name;
    if (/^[a-h][1-8]$/.test(previous + key)) onSquare(previous + key);
    // Some layouts type digits with Shift.
    if (key !== 'Shift') previous = key;
    const shortcut = shortcuts[key];
    if (shortcut && shortcut() !== false) event.preventDefault();
  });
}
