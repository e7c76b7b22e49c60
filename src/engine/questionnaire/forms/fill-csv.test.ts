import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { BACKUPS, draft, MFA, RESTORE } from '../../../../test/support/inputs/sample-forms.js';
import { cellValues } from '../cell-values.js';
import { type FormFile, parseForm, writeForm } from './parse-form.js';

const LISTED = 'Are logs kept, protected, and read?';
const fileOf = (text: string, fileName = 'rows.txt'): FormFile => ({ bytes: Buffer.from(text), fileName });
const read = (file: FormFile) => parseForm(file).rows.map(({ id, question, cell }) => `${id}|${question}|${cell}`);
function fill(file: FormFile, answer = draft('yes')): string {
  const { rows, language } = parseForm(file);
  return Buffer.from(
    writeForm(
      file,
      rows.flatMap((row) => cellValues(row, answer, language)),
    ),
  ).toString();
}

it.each(['cp1252', 'utf-8', 'utf-16le'])('fills semicolons in %s, and keeps an answer', (encoding) => {
  const text =
    'Nr.;Frage;Antwort;Erläuterung\r\n1;Werden die Schlüssel geändert, wenn jemand geht?;;\r\n2;"Gibt es Prüfungen;\nauch für Büros?";Nein;Später\r\n';
  const file = { bytes: iconv.encode(text, encoding, { addBOM: true }), fileName: 'Fragen.csv' };
  expect(fill(file, draft('yes', 'Sofort; "immer".'))).toBe(
    `\uFEFF${text.replace('?;;', '?;Ja;"Sofort; ""immer""."')}`,
  );
});

it('keeps the line that names the separator, and writes no formula', () => {
  const file = fileOf(`sep=;\nQuestion;Answer;Notes\n${MFA};;`, 'form.csv');
  expect(fill(file, draft('no', '=1+1'))).toBe(`\uFEFFsep=;\r\nQuestion;Answer;Notes\r\n${MFA};No;'=1+1\r\n`);
});

it.each(['rows.txt', 'rows.csv'])('does not cut a single column at its commas in %s', (name) => {
  const file = fileOf(`${MFA}\n${LISTED}\n${RESTORE}`, name);
  expect(read(file)).toEqual([`1|${MFA}|B1`, `2|${LISTED}|B2`, `3|${RESTORE}|B3`]);
  expect(fill(file)).toContain(`\r\n"${LISTED}",Yes\r\n`);
});

it.each([
  ['from a spreadsheet', `AC-1\t${MFA}\nAC-2\t${LISTED}`, [`AC-1|${MFA}|C1`, `AC-2|${LISTED}|C2`]],
  ['from a CSV', `ID;Question;Answer\n7;${MFA};\n8;${LISTED};`, [`7|${MFA}|C2`, `8|${LISTED}|C3`]],
  [
    'from a letter',
    `Security questions\n\n7. ${RESTORE}\n8) Are logs kept,\nprotected, and read?`,
    [`7|${RESTORE}|B3`, `8|${LISTED}|B4`],
  ],
  ['with bullets', `- ${MFA}\n• ${BACKUPS}`, [`1|${MFA}|B1`, `2|${BACKUPS}|B2`]],
  ['with their answers', `${MFA}\tYes\n${BACKUPS}\t`, [`1|${MFA}|B1`, `2|${BACKUPS}|B2`]],
  ['alone', LISTED, [`1|${LISTED}|B1`]],
])('reads rows pasted %s', (_, text, expected) => {
  expect(read(fileOf(text))).toEqual(expected);
});
