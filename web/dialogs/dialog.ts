import { h, type Child } from '../view/dom';
import { iconButton } from '../view/icons';

export function dialog(title: string, ...children: Child[]): HTMLDialogElement {
  const close = iconButton('close', 'Close', 'Esc', () => element.close());
  const head = h('div', { class: 'title' }, h('h2', {}, title), close);
  const element = h('dialog', { 'aria-label': title }, h('div', {}, head, ...children));
  // Only its backdrop is the dialog itself.
  element.addEventListener('mousedown', ({ target }) => {
    if (target === element) element.close();
  });
  return element;
}
