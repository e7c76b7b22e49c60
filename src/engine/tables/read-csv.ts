import { type Options, parse } from 'csv-parse/sync';
import { startsListItem } from '../documents/classify-text.js';
import { DocumentError } from '../documents/document-error.js';
import { checkGrid, type Sheet, tidy } from './sheet.js';

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_ROWS = 200;
/** The share of rows with one number of cells, from which they are surely a table. */
const REGULAR = 0.7;

function count(text: string, sign: string): number {
  let found = 0;
  for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) found += 1;
  return found;
}

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  relax_column_count: true,
  relax_quotes: true,
  ltrim: delimiter !== '\t',
  record_delimiter: '\n',
});

/** Only the right separator gives most rows the same number of cells, and leaves no quote hanging. */
function scoreSeparator(text: string, delimiter: string, isPasted: boolean): number {
  const rows = parse(text.slice(0, 200_000), {
    ...optionsFor(delimiter),
    to: SAMPLE_ROWS,
    skip_records_with_error: true,
  });
  const widths = new Map<number, number>();
  for (const row of rows.filter(({ length }) => length > 1)) {
    const hasStrayQuote = row.some((cell) => cell.split('"').length % 2 === 0);
    widths.set(row.length, (widths.get(row.length) ?? 0) + (hasStrayQuote ? 0.5 : 1));
  }
  // A single column of sentences has commas too: with a space after each, and not as many on every line.
  const isSpaced = /[,;]/.test(delimiter) && count(text, `${delimiter} `) === count(text, delimiter);
  const regular = Math.max(0, ...widths.values()) / rows.filter((row) => row.some(Boolean)).length;
  if (isPasted ? isSpaced || regular < REGULAR || rows.length < 2 : isSpaced && regular < REGULAR) return 0;
  return Math.max(0, ...[...widths].map(([width, times]) => times + 1 - 1 / width));
}

/** Text copied from a page breaks its lines inside sentences. */
function joinWrapped(rows: readonly string[][]): string[][] {
  const joined: string[][] = [];
  for (const row of rows) {
    const [last, line = ''] = [joined.at(-1), row[0]?.trim()];
    const goesOn = /^\p{Ll}/u.test(line) && !startsListItem(line) && row.length === 1;
    if (goesOn && last?.length === 1 && /[\p{L}\d,]\s*$/u.test(last[0]?.slice(-8) ?? '')) last[0] += ` ${line}`;
    else joined.push(row);
  }
  return joined;
}

/** Cells as they are written. Rows pasted from a spreadsheet have tabs between their cells. */
export function parseCsv(file: string, isPasted = false): { rows: string[][]; delimiter: string } {
  const text = file.trimEnd();
  const lines = count(text, '\n') + 1;
  checkGrid(lines, lines);
  const scores =
    isPasted && text.includes('\t') ? [0] : SEPARATORS.map((separator) => scoreSeparator(text, separator, isPasted));
  const delimiter = /^"?sep=(.)/.exec(text)?.[1] ?? (SEPARATORS[scores.indexOf(Math.max(...scores))] as string);
  checkGrid(lines, lines + count(text, delimiter));
  try {
    const rows = parse(text.replace(/^"?sep=.*/, ''), optionsFor(delimiter));
    return { rows: isPasted ? joinWrapped(rows) : rows, delimiter };
  } catch {
    throw new DocumentError('openQuote');
  }
}

export function readCsv(file: string, isPasted = false): Sheet {
  return { name: '', isHidden: false, rows: parseCsv(file, isPasted).rows.map((row) => row.map(tidy)), mergedDown: [] };
}
