// Names and comments come from files, so text only ever enters the page as text nodes.
import type { Side } from '../engine/messages';

export type Child = Node | string | number | false | null | undefined;
/** `true` is an attribute without a value, and `false` none. */
type Attributes = Record<string, string | number | boolean>;

export function fill<T extends Element>(element: T, ...children: Child[]): T {
  element.replaceChildren(
    ...children.flatMap((child) =>
      typeof child === 'number' ? [String(child)] : child ? [child] : [],
    ),
  );
  return element;
}

function build<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  return fill(element, ...children);
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function button(
  attributes: Attributes,
  onClick: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = h('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', onClick);
  return element;
}

/** Like `fill`, but if the focus was inside, it stays on the like control, or else the first. */
export function refill(element: HTMLElement, ...children: Child[]): void {
  const focused = document.activeElement;
  const hadFocus = element.contains(focused);
  fill(element, ...children);
  if (!hadFocus) return;
  const controls = [...element.querySelectorAll<HTMLElement>('button:enabled, select, input')];
  const like = controls.find((each) => each === focused || each.isEqualNode(focused));
  (like ?? controls[0])?.focus({ preventScroll: true });
}

export function chip(side: Side): HTMLElement {
  return h('span', { class: `chip ${side}`, 'aria-hidden': 'true' });
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return h('label', { class: 'field' }, h('span', {}, label), control);
}

export function menu(options: readonly (readonly [string, string])[]): HTMLSelectElement {
  return h('select', {}, ...options.map(([value, label]) => h('option', { value }, label)));
}

export function row(...children: Child[]): HTMLElement {
  return h('div', { class: 'row' }, ...children);
}

/** A button that opens the browser's file chooser. */
export function filePicker(label: string, onFiles: (files: File[]) => void): HTMLElement {
  const input = h('input', { type: 'file', multiple: true, hidden: true });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files.length > 0) onFiles(files);
  });
  const open = (): void => input.click();
  return h('span', {}, button({}, open, label), input);
}

/** Moves the box alone, where `scrollIntoView` would move the page too. */
export function reveal(element: HTMLElement, box: HTMLElement): void {
  const inner = element.getBoundingClientRect();
  const outer = box.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    box.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  }
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, textarea, select, dialog') !== null;
}
