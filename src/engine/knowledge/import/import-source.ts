import { MAX_PORTAL_FILE_BYTES } from '../../../contract/limits.js';
import { DocumentError } from '../../documents/document-error.js';
import { MEGABYTE } from '../../documents/reading-limits.js';
import { checkMarkupNodes } from '../../documents/structure-limits.js';
import { decodeText } from '../../documents/text/decode-text.js';
import { ImportError, type ImportedSource, LONGEST_ID, tidy } from './imported-source.js';
import { readEurLex } from './read-eur-lex.js';
import { readOscalJson, readOscalXml } from './read-oscal.js';
import { readCsv, readXlsx } from './read-spreadsheet.js';

const MAX_CLAUSES = 2000;
const MAX_CHARACTERS = 1_500_000;
const NAME_CHARACTERS = 80;
const FORMATS = 'Import EUR-Lex HTML, an OSCAL catalogue, or a CSV or XLSX of clauses.';

/** The content decides the format, as files are often renamed. */
async function readByContent(bytes: Uint8Array): Promise<Omit<ImportedSource, 'name'> & { name?: string }> {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('latin1');
  if (start.startsWith('PK')) return { format: 'spreadsheet', clauses: await readXlsx(bytes) };
  if (start === '\xd0\xcf\x11\xe0') {
    throw new ImportError('This is an old or password-protected Office file. Save it as .xlsx without a password.');
  }
  if (start === '%PDF') throw new ImportError(`A PDF has no clause structure to read. ${FORMATS}`);

  const text = decodeText(bytes).trimStart();
  if (!text) throw new ImportError('The file is empty.');
  if (text.startsWith('{')) return { format: 'oscal', ...readOscalJson(text) };
  if (!text.startsWith('<')) return { format: 'spreadsheet', clauses: readCsv(decodeText(bytes)) };
  checkMarkupNodes([bytes]);
  if (/<(catalog|profile)\s[^<]*\/ns\/oscal\//.test(text.slice(0, 2000)))
    return { format: 'oscal', ...readOscalXml(text) };
  if (!/<(html|body|p|div)\b/i.test(text.slice(0, 20_000)) || /<catalog\b|formex/i.test(text.slice(0, 1000))) {
    throw new ImportError(`This kind of XML cannot be imported. ${FORMATS}`);
  }
  return { format: 'eur-lex', clauses: readEurLex(text) };
}

/** Throws `ImportError`, or `DocumentError` past a reader's limit. Without a `name`, the source takes the one in the file, or the file's own. */
export async function importSource(bytes: Uint8Array, fileName: string, name?: string): Promise<ImportedSource> {
  if (bytes.length > MAX_PORTAL_FILE_BYTES)
    throw new ImportError(`The file is over ${MAX_PORTAL_FILE_BYTES / MEGABYTE} MB.`);
  const read = await readByContent(bytes).catch((error: unknown) => {
    if (error instanceof DocumentError && error.code !== 'too_large')
      throw new ImportError(`The file holds no readable text. ${FORMATS}`);
    throw error;
  });
  const clauses = read.clauses.filter(({ title, paragraphs }) => title || paragraphs.length > 0);

  if (clauses.length === 0) throw new ImportError('The file holds no clause.');
  const characters = clauses
    .flatMap(({ title, paragraphs }) => [title, ...paragraphs.map(({ text }) => text)])
    .reduce((sum, text) => sum + text.length, 0);
  if (clauses.length > MAX_CLAUSES || characters > MAX_CHARACTERS) {
    throw new ImportError(
      `A source holds at most ${MAX_CLAUSES} clauses and ${MAX_CHARACTERS} characters. Split the file.`,
    );
  }
  if (clauses.some(({ id }) => !id || id.length > LONGEST_ID)) {
    throw new ImportError(`Each clause needs an id of at most ${LONGEST_ID} characters.`);
  }
  const ids = new Set<string>();
  const repeated = clauses.find(({ id }) => ids.has(id) || !ids.add(id));
  if (repeated) throw new ImportError(`The id ${repeated.id} is used twice. Give each clause its own.`);

  const chosen = tidy(name ?? read.name ?? fileName.replace(/\.[^.]*$/, ''));
  if (!/[\p{L}\p{N}]{2}/u.test(chosen)) throw new ImportError('Give the source a name of at least two letters.');
  return { name: [...chosen].slice(0, NAME_CHARACTERS).join(''), format: read.format, clauses };
}
