import { decodeText } from '../../documents/text/decode-text.js';
import { parseCsv } from '../../tables/read-csv.js';
import { placeOfCell } from '../../tables/sheet.js';
import type { CellValue } from '../cell-values.js';

/** A spreadsheet would run a cell that starts so. */
const FORMULA = /^[\s]*[=+\-@＝＋－＠]/;

/** In UTF-8 with a mark, by which Excel knows it. */
export function fillCsv(bytes: Uint8Array, values: readonly CellValue[], isPasted: boolean): Uint8Array {
  const file = decodeText(bytes);
  const { rows, delimiter } = parseCsv(file, isPasted);
  const hasSeparator = !isPasted && rows.some(({ length }) => length > 1);
  for (const { cell, text } of values) {
    const { row, column } = placeOfCell(cell);
    const cells = rows[row];
    if (cells) cells[column] = FORMULA.test(text) ? `'${text}` : text;
  }
  // Pasted rows and a single column come back as a CSV that a spreadsheet opens.
  const separator = hasSeparator ? delimiter : ',';
  const quoted = (cell = ''): string =>
    cell.includes(separator) || /["\n\r]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const guarded = (cell = ''): string => (isPasted && FORMULA.test(cell) ? `'${cell}` : cell);
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const lines = rows.map((cells) =>
    Array.from({ length: width }, (_, at) => quoted(guarded(cells[at]))).join(separator),
  );
  const hint = /^"?sep=.*/.exec(file)?.[0];
  if (hint && hasSeparator) lines[0] = hint;
  return Buffer.from(`\uFEFF${lines.join('\r\n')}\r\n`);
}
