import { assembleDocument } from '../assemble-document.js';
import { classifyText, countWords, endsSentence, readsAsTitle } from '../classify-text.js';
import type { Passage, ReadDocument } from '../document.js';
import { DocumentError } from '../document-error.js';
import { numberParagraphs } from './number-paragraphs.js';
import { openPackage, type WordPackage } from './open-package.js';
import { child, setting, type XmlNode } from './parse-xml.js';
import { type Runs, readRuns, visibleChildren } from './read-runs.js';
import { readStyles } from './read-styles.js';

interface Context {
  styleOf: ReturnType<typeof readStyles>;
  labelOf: ReturnType<typeof numberParagraphs>;
  notes: Map<string, XmlNode>;
  /** Text whose paragraph mark was deleted, and which therefore opens the next paragraph. */
  carried: string;
}

/** A longer row is a page laid out with a table, and is read paragraph by paragraph. */
const MAX_ROW_CHARACTERS = 1200;

export function readDocx(bytes: Uint8Array): ReadDocument {
  try {
    return assembleDocument(readPackage(openPackage(bytes)));
  } catch (error) {
    throw error instanceof DocumentError ? error : new DocumentError('damaged', { format: 'DOCX' });
  }
}

function readPackage({ main, related }: WordPackage): Passage[] {
  const notes = [...related('footnotes'), ...related('endnotes')].flatMap(({ children }) => children);
  const context: Context = {
    styleOf: readStyles(related('styles')[0]),
    labelOf: numberParagraphs(related('numbering')[0]),
    notes: new Map(notes.map((note) => [`${note.name} ${note.attributes.id}`, note])),
    carried: '',
  };
  const read = (parts: XmlNode[]): Passage[] => parts.flatMap((part) => readBlocks(part, context));
  const margins = (type: string): Passage[] =>
    [...new Set(read(related(type)).map(({ text }) => text))]
      .filter((text) => /\p{L}/u.test(text))
      .map((text) => ({ text, kind: 'margin' }));
  const diagrams = read(related('diagramData')).map(({ text }): Passage => ({ text, kind: 'list-item' }));
  return [...margins('header'), ...read([main]), ...diagrams, ...margins('footer')];
}

function readBlocks(node: XmlNode, context: Context): Passage[] {
  if (node.name === 'p') return readParagraph(node, context);
  if (node.name === 'tr') return readRow(node, context);
  const passages = visibleChildren(node).flatMap((next) => readBlocks(next, context));
  const isContents = setting(node, 'sdtPr', 'docPartObj', 'docPartGallery') === 'Table of Contents';
  return isContents ? passages.map(({ text }) => ({ text, kind: 'contents' })) : passages;
}

function readRow(row: XmlNode, context: Context): Passage[] {
  const cells = visibleChildren(row)
    .map((cell) => readBlocks(cell, context))
    .filter((cell) => cell.length > 0);
  const text = cells.map((cell) => cell.map((passage) => passage.text).join(' ')).join(' | ');
  const passages = cells.flat();
  const isLayout =
    text.length > MAX_ROW_CHARACTERS || (cells.length <= 1 && (passages.length !== 1 || !passages[0]?.guessed));
  return isLayout ? passages : [{ text, kind: 'table-row' }];
}

function readParagraph(paragraph: XmlNode, context: Context): Passage[] {
  const properties = child(paragraph, 'pPr');
  const runs = readRuns(paragraph);
  runs.text = context.carried + runs.text;
  const markDeleted = child(properties, 'rPr', 'del') ?? child(properties, 'rPr', 'moveFrom');
  context.carried = markDeleted ? runs.text : '';
  const own = markDeleted ? [] : passagesOf(runs, properties, context);

  // A note follows the paragraph that cites it, where it has the right heading above it.
  const notes = runs.notes.flatMap((key) => {
    const note = context.notes.get(key);
    context.notes.delete(key);
    return note ? readBlocks(note, context).map(({ text }): Passage => ({ text, kind: 'paragraph' })) : [];
  });
  return [...own, ...runs.textBoxes.flatMap((box) => readBlocks(box, context)), ...notes];
}

function passagesOf(runs: Runs, properties: XmlNode | undefined, { styleOf, labelOf }: Context): Passage[] {
  const { role, listId, listLevel } = styleOf(properties);
  const label = labelOf(listId, listLevel);
  // A line break inside a heading or a sentence is only layout.
  const lines = (role ? [runs.text] : runs.text.split(/\n(?! *\p{Ll}{2})/u))
    .map((line) => line.replaceAll('\u00AD', ''))
    .map((line) => line.replace(/[ \t\r\n]+/g, ' ').trim())
    .filter(Boolean);

  return lines.map((line, position): Passage => {
    const text = label && position === 0 ? `${label} ${line}` : line;
    // Numbered clauses are often whole sentences set in a heading style.
    const isSentence = countWords(line) > 20 || (endsSentence(line) && !readsAsTitle(line, true));
    if (role === 'contents' || (role === 'heading' && !isSentence)) return { text, kind: role };
    if (label) return { text, kind: runs.allBold && readsAsTitle(text, true) ? 'heading' : 'list-item' };
    return { text, kind: classifyText(text, runs.allBold), guessed: !runs.allBold };
  });
}
