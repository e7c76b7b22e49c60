import { COLUMN_ROLES, NO_COLUMN, type TableChoice, type TableLayout } from '../../contract/documents/tables.js';
import { foldText } from '../text/fold-text.js';
import { chooseColumns } from './choose-columns.js';
import { chooseSheets, type GuessedTable } from './choose-sheets.js';
import { type Column, findTable, type Table } from './find-table.js';
import { letterOf, type Sheet } from './sheet.js';
import { listColumns, listSheets, quoted, SAMPLE_CHARACTERS, type WordProblem } from './word-problems.js';

export interface Tables {
  chosen: GuessedTable[];
  layout: TableLayout;
  /** Why a person must choose. It names the sheet and the columns. */
  problem?: string;
}

const isNamed = (name: string, wanted: string): boolean => foldText(name).trim() === foldText(wanted).trim();

function findColumn({ columns }: Table, wanted: string): Column | undefined {
  // A capital letter is an address first, since a header may read "A" too.
  return (
    columns.find(({ at }) => letterOf(at) === wanted) ??
    columns.find(({ name }) => isNamed(name, wanted)) ??
    columns.find(({ at }) => letterOf(at) === wanted.toUpperCase())
  );
}

function describeProblem(
  { table, columns, rivals }: GuessedTable,
  choice: TableChoice,
  word: WordProblem,
): string | undefined {
  const say = (key: string, values = {}): string =>
    word(key, { columns: listColumns(table.columns), ...values }, table.sheet);
  const unknown = COLUMN_ROLES.map((role) => choice[role]).find(
    (wanted) => wanted && wanted !== NO_COLUMN && !findColumn(table, wanted),
  );
  if (unknown) return say('unknownColumn', { name: quoted(unknown) });
  if (table.columns.every(({ cells }) => cells.length === 0)) return say('noRows');
  if (!columns.id) return say('noIds');
  if (rivals.length > 0) return say('unclearText', { columns: listColumns(rivals) });
  return columns.text || columns.title ? undefined : say('noText');
}

/** Chooses sheets, header and columns from what the cells hold, except where `choice` says. */
export function readTables(sheets: readonly Sheet[], word: WordProblem, choice: TableChoice = {}): Tables {
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const { sheet: wanted, headerRow } = choice;
  const offered = filled.filter(({ name }) => !wanted || isNamed(name, wanted));
  const candidates = offered.map((sheet): GuessedTable => {
    const table = findTable(sheet, headerRow === undefined ? undefined : headerRow - 1);
    const given = COLUMN_ROLES.flatMap((role) => {
      const column = choice[role];
      return column ? [[role, column === NO_COLUMN ? null : findColumn(table, column)]] : [];
    });
    return { table, ...chooseColumns(table, Object.fromEntries(given)) };
  });
  const { chosen, rivals } = wanted ? { chosen: candidates, rivals: [] } : chooseSheets(candidates);
  const size = ({ table }: GuessedTable): number => (table.sheet.isHidden ? 0 : table.sheet.rows.length);
  const first = chosen[0] ?? candidates.toSorted((a, b) => size(b) - size(a))[0];

  const layout: TableLayout = {
    sheets: filled.flatMap(({ name }) =>
      name ? { name, isRead: chosen.some(({ table }) => table.sheet.name === name) } : [],
    ),
    headerRow: (first?.table.headerRow ?? -1) + 1,
    columns: (first?.table.columns ?? []).map(({ at, name, cells }) => ({
      letter: letterOf(at),
      name: (name || cells[0] || '').slice(0, SAMPLE_CHARACTERS),
    })),
    chosen: Object.fromEntries(
      Object.entries(first?.columns ?? {}).flatMap(([role, column]) => (column ? [[role, letterOf(column.at)]] : [])),
    ),
  };
  function findProblem(): string | undefined {
    if (!first)
      return wanted ? word('unknownSheet', { name: quoted(wanted), sheets: listSheets(filled) }) : word('noRows');
    const sheets = listSheets([first, ...rivals].map(({ table }) => table.sheet));
    if (rivals.length > 0) return word('unclearSheet', { sheets });
    const ofColumns = [first, ...chosen].map((one) => describeProblem(one, choice, word)).find(Boolean);
    return ofColumns ?? (chosen.length === 0 ? word('hiddenSheet', { sheets }) : undefined);
  }
  return { chosen, layout, problem: findProblem() };
}
