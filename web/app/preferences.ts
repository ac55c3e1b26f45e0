// Choices that this browser remembers.

type Control = HTMLInputElement | HTMLSelectElement;

export function remembered<T extends Control>(name: string, control: T, usual: string): T {
  const key = `outflank.${name}`;
  control.value = localStorage.getItem(key) ?? usual;
  if (control.value === '') control.value = usual;
  control.addEventListener('change', () => localStorage.setItem(key, control.value));
  return control;
}

const THEME = 'outflank.theme';

export function applyTheme(): void {
  document.documentElement.style.colorScheme = localStorage.getItem(THEME) ?? '';
}

/** Away from the system's theme, or back to following it. */
export function switchTheme(): void {
  const opposite = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
  if (localStorage.getItem(THEME) === opposite) localStorage.removeItem(THEME);
  else localStorage.setItem(THEME, opposite);
  applyTheme();
}
