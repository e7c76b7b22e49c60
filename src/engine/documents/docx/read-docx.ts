import PostalMime from 'postal-mime';
import { assembleDocument } from '../assemble-document.js';
import { classifyText } from '../classify-text.js';
import type { ReadDocument, UnplacedBlock } from '../document.js';
import { DocumentError } from '../document-error.js';
import { type OfficePackage, openOfficePackage } from '../open-office-package.js';
import { decodeText } from '../text/decode-text.js';
import { countPages } from './count-pages.js';
import { numberParagraphs } from './number-paragraphs.js';
import { type Context, readBlocks } from './read-blocks.js';
import { readHtml } from './read-html.js';
import { readStyles } from './read-styles.js';

const MOST_NESTED_FILES = 3;

export async function readDocx(bytes: Uint8Array): Promise<ReadDocument> {
  try {
    return assembleDocument(await readPackage(openOfficePackage(bytes, 'DOCX'), 0));
  } catch (error) {
    throw error instanceof DocumentError ? error : new DocumentError('damaged', { format: 'DOCX' });
  }
}

/** Programs that fill templates insert whole files, which Word converts only on opening. */
async function readInserted(bytes: Uint8Array | undefined, depth: number): Promise<UnplacedBlock[]> {
  const head = Buffer.from(bytes?.subarray(0, 200) ?? []).toString('latin1');
  if (!bytes || depth >= MOST_NESTED_FILES || head.startsWith('{\\rtf')) throw new DocumentError('unconverted');
  if (head.startsWith('PK')) return readPackage(openOfficePackage(bytes, 'DOCX'), depth + 1);
  if (/^MIME-Version:/im.test(head)) return readHtml((await PostalMime.parse(bytes)).html ?? '');
  const text = decodeText(bytes);
  if (/schemas\.openxmlformats|office\/word\/2003/.test(text.slice(0, 600)) && !/<html/i.test(text.slice(0, 600)))
    throw new DocumentError('unconverted');
  if (/<\/\w+>/.test(text)) return readHtml(text);
  return text.split('\n').map((line) => ({ text: line.trim(), kind: classifyText(line.trim()), guessed: true }));
}

async function readPackage({ main, related, inserted }: OfficePackage, depth: number): Promise<UnplacedBlock[]> {
  const notes = [...related('footnotes'), ...related('endnotes')].flatMap(({ children }) => children);
  const context: Context = {
    styles: readStyles(related('styles')[0]),
    labelOf: numberParagraphs(related('numbering')[0]),
    notes: new Map(notes.map((note) => [`${note.name} ${note.attributes.id}`, note])),
    inserted: new Map(),
    pages: countPages(),
    carried: '',
    above: [],
  };
  for (const [id, bytes] of inserted) context.inserted.set(id, await readInserted(bytes, depth));

  const body = readBlocks(main, context);
  const isPaged = context.pages.isKnown() && inserted.size === 0 && depth === 0;
  const read = (type: string): string[] =>
    related(type).flatMap((part) => readBlocks(part, context).map(({ text }) => text));
  const margins = (type: string): UnplacedBlock[] =>
    [...new Set(read(type))].filter((text) => /\p{L}/u.test(text)).map((text) => ({ text, kind: 'margin' }));
  return [
    ...margins('header'),
    ...(isPaged ? body : body.map((passage) => ({ ...passage, page: undefined, turnsAt: undefined }))),
    ...read('diagramData').map((text): UnplacedBlock => ({ text, kind: 'list-item' })),
    ...margins('footer'),
  ];
}
