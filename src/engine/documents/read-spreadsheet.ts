import { findTable } from '../tables/find-table.js';
import { readCsv } from '../tables/read-csv.js';
import { readXlsx } from '../tables/read-xlsx.js';
import type { Sheet } from '../tables/sheet.js';
import { assembleDocument, checkCharacters } from './assemble-document.js';
import { classifyText } from './classify-text.js';
import type { ReadDocument, UnplacedBlock } from './document.js';
import { decodeText } from './text/decode-text.js';
import { writeRow } from './write-row.js';

const LONGEST_REPEATED_CELL = 60;

function passagesOf(sheet: Sheet): UnplacedBlock[] {
  const { headerRow, columns } = findTable(sheet);
  const rows = sheet.rows.map((row) => [...row]);
  let repeated = 0;
  for (const { column, top, bottom } of sheet.mergedDown) {
    const value = rows[top]?.[column] ?? '';
    repeated += (bottom - top) * (value.length + 1);
    checkCharacters(repeated);
    if (value.length > LONGEST_REPEATED_CELL) continue;
    for (const row of rows.slice(top + 1, bottom + 1)) if (row.some(Boolean)) row[column] = value;
  }
  const title: UnplacedBlock[] = sheet.name ? [{ text: sheet.name, kind: 'heading', level: 1 }] : [];
  const body = rows.flatMap((row, at): UnplacedBlock | [] => {
    const filled = row.filter(Boolean);
    const text = filled.join(' ');
    if (filled.length === 0) return [];
    if (at < headerRow || columns.length === 1) return { text, kind: classifyText(text), guessed: true };
    return { text: writeRow(columns.map((column) => row[column.at] ?? '')), kind: 'table-row' };
  });
  return body.length > 0 ? [...title, ...body] : [];
}

/** A register or a matrix as a document: each visible sheet is a heading over a table. */
export const readXlsxDocument = (bytes: Uint8Array): ReadDocument =>
  assembleDocument(
    readXlsx(bytes)
      .filter(({ isHidden }) => !isHidden)
      .flatMap(passagesOf),
  );

export const readCsvDocument = (bytes: Uint8Array): ReadDocument =>
  assembleDocument(passagesOf(readCsv(decodeText(bytes))));
