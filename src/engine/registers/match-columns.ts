import { LANGUAGES } from '../../contract/languages.js';
import type { Register } from '../../contract/registers/declaration.js';
import { rankOfName } from '../tables/column-names.js';
import { findTable } from '../tables/find-table.js';
import { letterOf, type Sheet } from '../tables/sheet.js';
import { foldText } from '../text/fold-text.js';
import { termsIn } from './terms.js';

const HEADER_SEARCH_ROWS = 40;
const SHARED_COLUMNS = ['title', 'reference', 'state', 'owner', 'nextReview', 'clauses'];

export const plainName = (name: string): string => foldText(name).replace(/[^\p{L}\p{N}]+/gu, '');

/** A term in each language, as `plainName` gives it. */
export const namesOf = (key: string): string[] => LANGUAGES.map((language) => plainName(termsIn(language)(key)));

function aliasesOf(key: string): string[] {
  const lists = LANGUAGES.map((language) => termsIn(language)(`aliases.${key}`));
  return lists.flatMap((list) => (list.startsWith('aliases.') ? [] : list.split(',').map(plainName)));
}

export interface MatchedTable {
  sheet: Sheet;
  headerRow: number;
  /** `field` is a field's name or one of the columns that all registers share. */
  columns: { at: number; name: string; field: string | null }[];
}

/** For each column that a register has, what a header may call it, the surest first. */
function headersOf(register: Register): [field: string, names: string[]][] {
  return [...SHARED_COLUMNS, ...Object.keys(register.fields)].map((field) => {
    const titles = field === 'title' ? [...namesOf(`registers.${register.name}.one`), ...aliasesOf(register.name)] : [];
    return [field, [plainName(field), ...namesOf(`fields.${field}`), ...titles, ...aliasesOf(field)]];
  });
}

function matchSheet(sheet: Sheet, headers: ReturnType<typeof headersOf>, title?: string): MatchedTable {
  const known = new Set([...headers.flatMap(([, names]) => names), ...(title ? [plainName(title)] : [])]);
  const scores = sheet.rows
    .slice(0, HEADER_SEARCH_ROWS)
    .map((row) => new Set(row.map(plainName).filter((name) => known.has(name))).size);
  const best = Math.max(...scores);
  const table = findTable(sheet, best > 0 ? scores.indexOf(best) : undefined);
  const columns: MatchedTable['columns'] = table.columns.map(({ at, name }) => ({ at, name, field: null }));
  const take = (field: string, fits: (column: MatchedTable['columns'][number]) => boolean): void => {
    const column = columns.some((each) => each.field === field)
      ? undefined
      : columns.find((each) => !each.field && fits(each));
    if (column) column.field = field;
  };
  if (title) {
    take('title', ({ at }) => letterOf(at) === title);
    take('title', ({ name }) => plainName(name) === plainName(title));
  }
  for (const [field, names] of headers.slice(title ? 1 : 0))
    for (const wanted of names) take(field, ({ name }) => plainName(name) === wanted);
  if (!title) take('title', ({ name }) => rankOfName(name, 'title') >= 0 || columns.length === 1);
  return { sheet, headerRow: table.headerRow, columns };
}

export const hasTitles = ({ columns }: MatchedTable): boolean => columns.some(({ field }) => field === 'title');

/** The sheet that names the most of the register's columns. */
export function matchColumns(register: Register, sheets: readonly Sheet[], title?: string): MatchedTable | undefined {
  const headers = headersOf(register);
  const fit = (table: MatchedTable) => (hasTitles(table) ? 100 : 0) + table.columns.filter(({ field }) => field).length;
  return sheets.map((sheet) => matchSheet(sheet, headers, title)).sort((a, b) => fit(b) - fit(a))[0];
}
