import type { TableChoice, TableLayout } from '../../../contract/documents/tables.js';
import type { Language } from '../../../contract/languages.js';
import { MAX_PORTAL_FILE_BYTES } from '../../../contract/limits.js';
import { DocumentError } from '../../documents/document-error.js';
import { MEGABYTE } from '../../documents/reading-limits.js';
import { checkMarkupNodes } from '../../documents/structure-limits.js';
import { decodeText } from '../../documents/text/decode-text.js';
import { readCsv } from '../../tables/read-csv.js';
import { readTables } from '../../tables/read-tables.js';
import { readXlsx } from '../../tables/read-xlsx.js';
import type { Sheet } from '../../tables/sheet.js';
import { tidy } from '../../tables/sheet.js';
import { wordProblems } from '../../tables/word-problems.js';
import { ImportError, type ImportedSource, LONGEST_ID, MAX_CLAUSES } from './imported-source.js';
import { readClauseTables } from './read-clause-table.js';
import { readEurLex } from './read-eur-lex.js';
import { readOscalJson, readOscalXml } from './read-oscal.js';

const MAX_CHARACTERS = 1_500_000;
const NAME_CHARACTERS = 80;

export interface ImportOptions {
  /** Without one, the source takes the name in the file, or the file's own. */
  name?: string;
  table?: TableChoice;
  /** Of a spreadsheet's problems. */
  language?: Language;
}

export interface Import {
  source: ImportedSource;
  /** For a spreadsheet. */
  layout?: TableLayout;
}

type Content = Omit<ImportedSource, 'name'> & { name?: string; layout?: TableLayout };

function readSheets(sheets: readonly Sheet[], { table, language = 'en' }: ImportOptions): Content {
  const word = wordProblems(language);
  const { chosen, layout, problem } = readTables(sheets, word, table);
  if (problem) throw new ImportError({ worded: problem }, layout);
  try {
    return { format: 'spreadsheet', clauses: readClauseTables(chosen, word), layout };
  } catch (error) {
    throw error instanceof ImportError ? new ImportError(error.text, layout) : error;
  }
}

/** The content decides the format, as files are often renamed. */
async function readByContent(bytes: Uint8Array, options: ImportOptions): Promise<Content> {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('latin1');
  if (start.startsWith('PK')) return readSheets(readXlsx(bytes), options);
  if (start === '\xd0\xcf\x11\xe0') {
    throw new ImportError('oldOfficeFile');
  }
  if (start === '%PDF') throw new ImportError('importPdf');

  const whole = decodeText(bytes);
  const text = whole.trimStart();
  if (!text) throw new ImportError('emptyFile');
  if (text.startsWith('{')) return { format: 'oscal', ...readOscalJson(text) };
  if (!text.startsWith('<')) return readSheets([readCsv(whole)], options);
  checkMarkupNodes([bytes]);
  if (/<(catalog|profile)\s[^<]*\/ns\/oscal\//.test(text.slice(0, 2000)))
    return { format: 'oscal', ...readOscalXml(text) };
  if (!/<(html|body|p|div)\b/i.test(text.slice(0, 20_000)) || /<catalog\b|formex/i.test(text.slice(0, 1000))) {
    throw new ImportError('importXml');
  }
  return { format: 'eur-lex', clauses: readEurLex(text) };
}

/** Throws `ImportError`, or `DocumentError` for a damaged file or one past a limit. */
export async function importSource(bytes: Uint8Array, fileName: string, options: ImportOptions = {}): Promise<Import> {
  if (bytes.length > MAX_PORTAL_FILE_BYTES)
    throw new ImportError({ key: 'importTooLarge', limit: MAX_PORTAL_FILE_BYTES / MEGABYTE });
  const read = await readByContent(bytes, options).catch((error: unknown) => {
    if (error instanceof DocumentError && ['binary', 'otherFormat'].includes(error.reason))
      throw new ImportError('importNoText');
    throw error;
  });
  const clauses = read.clauses.filter(({ title, paragraphs }) => title || paragraphs.length > 0);

  if (clauses.length === 0) throw new ImportError('noClauses', read.layout);
  const characters = clauses
    .flatMap(({ title, paragraphs }) => [title, ...paragraphs.map(({ text }) => text)])
    .reduce((sum, text) => sum + text.length, 0);
  if (clauses.length > MAX_CLAUSES || characters > MAX_CHARACTERS) {
    throw new ImportError({ key: 'sourceTooLong', clauses: MAX_CLAUSES, characters: MAX_CHARACTERS }, read.layout);
  }
  if (clauses.some(({ id }) => !id || id.length > LONGEST_ID)) {
    throw new ImportError({ key: 'clauseIdLength', limit: LONGEST_ID });
  }
  const ids = new Set<string>();
  const repeated = clauses.find(({ id }) => ids.has(id) || !ids.add(id));
  if (repeated) throw new ImportError({ key: 'clauseIdTwice', id: repeated.id });

  const chosen = tidy(options.name ?? read.name ?? fileName.replace(/\.[^.]*$/, ''));
  if (!/[\p{L}\p{N}]{2}/u.test(chosen)) throw new ImportError('sourceNeedsName');
  const source = { name: [...chosen].slice(0, NAME_CHARACTERS).join(''), format: read.format, clauses };
  return { source, layout: read.layout };
}
