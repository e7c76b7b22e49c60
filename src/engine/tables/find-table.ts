import { countWords, endsSentence } from '../documents/classify-text.js';
import { isKnownName } from './column-names.js';
import type { Sheet } from './sheet.js';

export interface Column {
  at: number;
  name: string;
  /** Its cells below the header that are not empty. */
  cells: string[];
}

export interface Table {
  sheet: Sheet;
  /** From 0, and -1 where there is none. */
  headerRow: number;
  columns: Column[];
}

/** Titles and notes may stand above the header. */
const HEADER_SEARCH_ROWS = 40;
const LONGEST_NAME_WORDS = 14;
/** Such as 4.2, A&A-01.1, AC-2 (1), AC-01_ODP[01], § 12 and Art. 5. */
const ID = /^'?(?:(?:\p{L}{1,12}\.?|§) )?(?=\S*\p{Nd})[\p{L}\p{Nd}&._,/()[\]-]{1,40}(?: \(\w{1,4}\))*$/u;
const ID_THEN_TEXT = /^((?=\S*\d)[A-Z\d][A-Z\d&._()-]{0,30}[a-z]?)(?:: | [-–] | (?=\p{Lu}))(.+)$/u;

export const isId = (cell: string): boolean => ID.test(cell);
export const isProse = (cell: string): boolean =>
  countWords(cell) >= 5 || (endsSentence(cell) && countWords(cell) >= 2);

/** For a cell such as "GV.OC-01: The mission is understood". */
export function splitIdFromText(cell: string): [id: string, text: string] | undefined {
  const [, id, text] = ID_THEN_TEXT.exec(cell) ?? [];
  return id && text ? [id.replace(/\.$/, ''), text] : undefined;
}

function findHeaderRow(rows: readonly string[][]): number {
  const filled = rows.slice(0, HEADER_SEARCH_ROWS).map((row) => row.filter(Boolean));
  const isSentence = (cell: string): boolean =>
    countWords(cell) > LONGEST_NAME_WORDS || (/[.。]$/.test(cell) && countWords(cell) > 2);
  const isData = (cells: string[]): boolean =>
    cells.slice(0, 1).some(isId) || cells.filter(isSentence).length > cells.length / 8;
  const firstData = filled.findIndex((cells, at) => cells.length > 1 && isData(cells) && isData(filled[at + 1] ?? []));
  const scores = filled.map((cells, at) => {
    if (cells.length < 2 || isData(cells)) return 0;
    const known = cells.filter(isKnownName).length;
    // A row of names that we know may follow a cover of paired cells; any other must stand above the data.
    const isAbove = firstData < 0 || at < firstData;
    return isAbove || known >= 2 ? known + Math.min(cells.length, 8) / 10 + (isAbove ? 1 : 0) : 0;
  });
  const best = Math.max(0, ...scores);
  // The first of like rows, since a form may repeat its header above each section.
  return best > 0 ? scores.findIndex((score) => score >= best - 0.05) : -1;
}

export function findTable(sheet: Sheet, headerRow: number = findHeaderRow(sheet.rows)): Table {
  const header = sheet.rows[headerRow] ?? [];
  const body = sheet.rows.slice(headerRow + 1).filter((row) => row.join() !== header.join());
  const width = sheet.rows.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: width }, (_, at): Column => {
    const merged = sheet.mergedDown.find(
      ({ column, top, bottom }) => column === at && top < headerRow && bottom >= headerRow,
    );
    const name = header[at] || (merged && sheet.rows[merged.top]?.[at]) || '';
    return { at, name, cells: body.flatMap((row) => row[at] || []) };
  });
  return { sheet, headerRow, columns: columns.filter(({ name, cells }) => name || cells.length > 0) };
}
