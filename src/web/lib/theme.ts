import { readSaved, save } from './storage.js';

/** Until someone chooses, the style sheet follows the system. */
export function applySavedTheme(): void {
  const theme = readSaved('theme');
  if (theme) document.documentElement.dataset.theme = theme;
}

export function isDarkTheme(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
}

export function chooseTheme(theme: 'light' | 'dark'): void {
  save('theme', theme);
  applySavedTheme();
}

export function watchTheme(onChange: () => void): () => void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const observer = new MutationObserver(onChange);
  system.addEventListener('change', onChange);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => {
    system.removeEventListener('change', onChange);
    observer.disconnect();
  };
}
