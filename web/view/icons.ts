import { button, svg } from './dom';

/** Strokes on a grid of 24. */
const PATHS = {
  first: 'M6 5v14M18 5l-8 7 8 7',
  back: 'M15 5l-8 7 8 7',
  forward: 'M9 5l8 7-8 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  turn: 'M19.5 13a7.5 7.5 0 1 1-2.6-6.7L20 9M20 4v5h-5',
  mirror: 'M12 3v18M8.5 7v10H3zM15.5 7v10H21z',
  new: 'M12 5v14M5 12h14',
  open: 'M3 19V5h6l2 3h10v11z',
  save: 'M12 4v11M7 10l5 5 5-5M4 20h16',
  theme: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.4-1.8 3M12 19v.1',
  close: 'M6 6l12 12M18 6L6 18',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const attributes = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  return svg('svg', attributes, svg('path', { d: PATHS[name] }));
}

export function iconButton(
  name: IconName,
  label: string,
  key: string,
  onClick: () => void,
): HTMLButtonElement {
  const title = key ? `${label} (${key})` : label;
  return button({ class: 'quiet', title, 'aria-label': label }, onClick, icon(name));
}
