import type { Language } from '../../contract/languages.js';
import { textDirection } from '../../contract/text-direction.js';
import type { Cell } from './outline.js';

/** Drops what XML forbids, since one such character makes Office refuse the whole file. */
export function printable(text: string): string {
  return text
    .replace(/\r\n?|[\v\f]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/gu, '')
    .replace(/\p{Surrogate}/gu, '\uFFFD');
}

/** Whether a text is mostly in a right-to-left script; nothing if it has no letters. */
export function isRightToLeft(text: string): boolean | undefined {
  return /\p{L}/u.test(text) ? textDirection(text) === 'rtl' : undefined;
}

/** Western digits throughout, to match clause ids. */
export function formatPercent(percent: number, language: Language): string {
  return new Intl.NumberFormat(language, { style: 'percent', numberingSystem: 'latn' }).format(percent / 100);
}

export function formatNumber(value: number, language: Language): string {
  return new Intl.NumberFormat(language, { numberingSystem: 'latn' }).format(value);
}

export function formatDay(day: Date, language: Language): string {
  return new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC', numberingSystem: 'latn' }).format(day);
}

export function formatMoment(moment: Date, language: Language): string {
  const options = { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC', numberingSystem: 'latn' } as const;
  return `${new Intl.DateTimeFormat(language, options).format(moment)} UTC`;
}

export function cellText(cell: Cell, language: Language): string {
  if (typeof cell !== 'object') return String(cell);
  return 'percent' in cell ? formatPercent(cell.percent, language) : cell.text;
}
