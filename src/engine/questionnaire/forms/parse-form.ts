import {
  type FormRow,
  type FormSheet,
  MAX_FORM_BYTES,
  MAX_FORM_ROWS,
  MAX_ROW_CHARACTERS,
  type SheetChoice,
} from '../../../contract/documents/questionnaires.js';
import type { Language } from '../../../contract/languages.js';
import { detectFormat } from '../../documents/detect-format.js';
import { DocumentError } from '../../documents/document-error.js';
import { MEGABYTE } from '../../documents/reading-limits.js';
import { decodeText } from '../../documents/text/decode-text.js';
import { readCsv } from '../../tables/read-csv.js';
import { readXlsx } from '../../tables/read-xlsx.js';
import type { Sheet } from '../../tables/sheet.js';
import { detectLanguage } from '../../text/detect-language.js';
import type { CellValue } from '../cell-values.js';
import { chooseAnswered } from './choose-answered.js';
import { fillDocx, readDocxSheets } from './docx-form.js';
import { fillCsv } from './fill-csv.js';
import { fillXlsx } from './fill-xlsx.js';
import { findQuestions } from './find-questions.js';

export interface FormFile {
  bytes: Uint8Array;
  fileName: string;
}

export interface Form {
  /** Of the questions, and so of the words that go with the answers. */
  language: Language;
  sheets: FormSheet[];
  rows: FormRow[];
}

interface Format {
  read(bytes: Uint8Array): Sheet[];
  fill(bytes: Uint8Array, values: readonly CellValue[]): Uint8Array;
}

const delimited = (isPasted: boolean): Format => ({
  read: (bytes) => [readCsv(decodeText(bytes), isPasted)],
  fill: (bytes, values) => fillCsv(bytes, values, isPasted),
});
const FORMATS: Record<string, Format> = {
  xlsx: { read: readXlsx, fill: fillXlsx },
  docx: { read: readDocxSheets, fill: fillDocx },
  csv: delimited(false),
  text: delimited(true),
};

function withFormat<Result>({ bytes, fileName }: FormFile, work: (format: Format) => Result): Result {
  if (bytes.length > MAX_FORM_BYTES) throw new DocumentError('tooManyBytes', { limit: MAX_FORM_BYTES / MEGABYTE });
  let name = 'form';
  try {
    name = detectFormat(bytes, fileName);
    if (!FORMATS[name]) throw new DocumentError('notAForm');
    return work(FORMATS[name] as Format);
  } catch (error) {
    if (!(error instanceof DocumentError)) throw new DocumentError('damaged', { format: name.toUpperCase() });
    throw ['extension', 'oldWord', 'otherFormat'].includes(error.reason) ? new DocumentError('notAForm') : error;
  }
}

/** The work of `readForm`, on the calling thread. With `choices`, a person has said how to read some sheets. */
export function parseForm(file: FormFile, choices: readonly SheetChoice[] = []): Form {
  const sheets = withFormat(file, ({ read }) => read(file.bytes))
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) =>
      findQuestions(
        sheet,
        choices.find(({ name }) => name === sheet.name),
      ),
    );
  const answered = chooseAnswered(sheets);
  const found = sheets.map((one) => {
    const chosen = choices.find(({ name }) => name === one.layout.name)?.included;
    return { ...one, included: one.rows.length > 0 && (chosen ?? answered.includes(one)) };
  });
  const rows = found.flatMap((sheet) => (sheet.included ? sheet.rows : []));
  if (rows.length > MAX_FORM_ROWS) throw new DocumentError('tooManyQuestions', { limit: MAX_FORM_ROWS });
  const long = rows.find(({ question }) => question.length > MAX_ROW_CHARACTERS);
  if (long)
    throw new DocumentError('longQuestion', { cell: `${long.sheet} ${long.cell}`.trim(), limit: MAX_ROW_CHARACTERS });
  const language = detectLanguage(rows.map(({ question }) => question).join(' ')) ?? 'en';
  return { language, sheets: found.map(({ layout, included }) => ({ ...layout, included })), rows };
}

export const writeForm = (file: FormFile, values: readonly CellValue[]): Uint8Array =>
  // Two edits of one cell would overlap, so the last one counts.
  withFormat(file, ({ fill }) =>
    fill(file.bytes, [...new Map(values.map((value) => [`${value.cell} ${value.sheet}`, value])).values()]),
  );
