import type { Language } from '../../contract/languages.js';
import { translator } from '../text/translator.js';
import type { Column } from './find-table.js';
import { letterOf, type Sheet } from './sheet.js';

/** `key` is in `content/locales/<language>/tables.json`. A sheet's name goes before the message. */
export type WordProblem = (key: string, values?: Record<string, unknown>, sheet?: Sheet) => string;

export const SAMPLE_CHARACTERS = 80;
const MOST_NAMED = 12;

export const quoted = (name: string): string => `"${name.slice(0, SAMPLE_CHARACTERS)}"`;

export const listColumns = (columns: readonly Column[]): string =>
  columns
    .slice(0, MOST_NAMED)
    .map(({ at, name }) => (name ? `${letterOf(at)} (${quoted(name)})` : letterOf(at)))
    .join(', ');

export const listSheets = (sheets: readonly Sheet[]): string =>
  sheets
    .slice(0, MOST_NAMED)
    .map(({ name }) => quoted(name))
    .join(', ');

export function wordProblems(language: Language): WordProblem {
  const t = translator(language, 'tables');
  return (key, values, sheet) =>
    (sheet?.name ? `${t('onSheet', { sheet: quoted(sheet.name) })} ` : '') + t(key, values);
}
