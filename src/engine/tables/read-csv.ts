import { type Options, parse } from 'csv-parse/sync';
import { DocumentError } from '../documents/document-error.js';
import { checkGrid, type Sheet, tidy } from './sheet.js';

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_ROWS = 200;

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
function scoreSeparator(text: string, delimiter: string): number {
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
  return Math.max(0, ...[...widths].map(([width, times]) => times + 1 - 1 / width));
}

export function readCsv(file: string): Sheet {
  const text = file.trimEnd();
  const lines = count(text, '\n') + 1;
  checkGrid(lines, lines);
  const scores = SEPARATORS.map((separator) => scoreSeparator(text, separator));
  const delimiter = /^"?sep=(.)/.exec(text)?.[1] ?? (SEPARATORS[scores.indexOf(Math.max(...scores))] as string);
  checkGrid(lines, lines + count(text, delimiter));
  try {
    const rows = parse(text.replace(/^"?sep=.*/, ''), optionsFor(delimiter)).map((row) => row.map(tidy));
    return { name: '', isHidden: false, rows, mergedDown: [] };
  } catch {
    throw new DocumentError('openQuote');
  }
}
