import { classifyText, countWords, endsSentence, readsAsTitle } from '../classify-text.js';
import type { UnplacedBlock } from '../document.js';
import { child, isOn, setting, type XmlNode } from '../parse-xml.js';
import { writeRow } from '../write-row.js';
import { countPages, type PageCounter } from './count-pages.js';
import type { numberParagraphs } from './number-paragraphs.js';
import { type Runs, readRuns, visibleChildren } from './read-runs.js';
import type { Styles } from './read-styles.js';

export interface Context {
  styles: Styles;
  labelOf: ReturnType<typeof numberParagraphs>;
  notes: Map<string, XmlNode>;
  inserted: Map<string | undefined, UnplacedBlock[]>;
  pages: PageCounter;
  /** Text whose paragraph mark was deleted, and which therefore opens the next paragraph. */
  carried: string;
  /** The cells of the row above, for those that are merged down. */
  above: string[];
}

/** A longer row of one or two long cells is a page laid out with a table, and is read paragraph by paragraph. */
const MAX_ROW_CHARACTERS = 1200;
const SHORT_CELL_CHARACTERS = 60;
const MOST_COLUMNS = 63;

export function readBlocks(node: XmlNode, context: Context): UnplacedBlock[] {
  if (node.name === 'p') return readParagraph(node, context);
  if (node.name === 'tr') return readRow(node, context);
  if (node.name === 'altChunk') return context.inserted.get(node.attributes.id)?.splice(0) ?? [];
  const passages = visibleChildren(node).flatMap((next) => readBlocks(next, context));
  const isContents = setting(node, 'sdtPr', 'docPartObj', 'docPartGallery') === 'Table of Contents';
  return isContents ? passages.map(({ text, page }) => ({ text, page, kind: 'contents' })) : passages;
}

/** A content control may wrap a cell. */
const cellsIn = (node: XmlNode): XmlNode[] => (node.name === 'tc' ? [node] : visibleChildren(node).flatMap(cellsIn));

const emptyCells = (count: number): string[] => Array.from({ length: Math.min(count, MOST_COLUMNS) }, () => '');

function readRow(row: XmlNode, context: Context): UnplacedBlock[] {
  const { pages, above } = context;
  const texts = emptyCells(Number(setting(row, 'trPr', 'gridBefore') ?? 0));
  const top = pages.page;
  let bottom = top;
  const filled = cellsIn(row).flatMap((cell) => {
    // Cells stand side by side, so each notes the same break.
    pages.page = top;
    const passages = readBlocks(cell, context);
    bottom = Math.max(bottom, pages.page);
    const merge = child(cell, 'tcPr', 'vMerge');
    const merged = merge && merge.attributes.val !== 'restart' ? (above[texts.length] ?? '') : '';
    const own = passages.map(({ text }) => text).join(' ');
    texts.push(own || (merged.length <= SHORT_CELL_CHARACTERS ? merged : ''));
    texts.push(...emptyCells(Number(setting(cell, 'tcPr', 'gridSpan') ?? 1) - 1));
    return own ? [{ own, passages }] : [];
  });
  pages.page = bottom;
  context.above = texts;

  const passages = filled.flatMap((cell) => cell.passages);
  const text = writeRow(texts);
  const isProse = filled.length <= 2 && (filled.at(-1)?.own.length ?? 0) > SHORT_CELL_CHARACTERS;
  const isLayout =
    (text.length > MAX_ROW_CHARACTERS && (isProse || passages.some(({ level }) => level !== undefined))) ||
    passages.some(({ kind }) => kind === 'table-row') ||
    filled.length === 0 ||
    (cellsIn(row).length === 1 && (passages.length !== 1 || !passages[0]?.guessed));
  if (isLayout) return passages;
  return [
    { text: cellsIn(row).length === 1 ? (filled[0]?.own ?? '') : text, kind: 'table-row', page: passages[0]?.page },
  ];
}

function readParagraph(paragraph: XmlNode, context: Context): UnplacedBlock[] {
  const properties = child(paragraph, 'pPr');
  const runs = readRuns(paragraph, context.styles);
  runs.text = context.carried + runs.text;
  for (const one of runs.breaks) one.at += context.carried.length;
  if (isOn(properties, 'pageBreakBefore')) runs.breaks.unshift({ at: 0, isForced: true });
  if (child(properties, 'sectPr')) context.pages.doubt();
  const pageAt = context.pages.pass(runs);
  const markDeleted = child(properties, 'rPr', 'del') ?? child(properties, 'rPr', 'moveFrom');
  context.carried = markDeleted ? runs.text : '';
  const own = markDeleted ? [] : passagesOf(runs, properties, context, pageAt);

  // A note follows the paragraph that cites it, where it has the right heading above it.
  const aside = { ...context, pages: countPages(), carried: '' };
  const notes = runs.notes.flatMap((key) => {
    const note = context.notes.get(key);
    context.notes.delete(key);
    const page = key.startsWith('footnote') ? own.at(-1)?.page : undefined;
    return note ? readBlocks(note, aside).map(({ text }): UnplacedBlock => ({ text, kind: 'paragraph', page })) : [];
  });
  const boxes = runs.textBoxes.flatMap((box) => readBlocks(box, aside)).map((one) => ({ ...one, page: pageAt(0) }));
  return [...own, ...boxes, ...notes];
}

const tidy = (text: string): string =>
  text
    .replaceAll('\u00AD', '')
    .replace(/[ \t\r\n]+/g, ' ')
    .trimStart();

function passagesOf(
  runs: Runs,
  properties: XmlNode | undefined,
  { styles, labelOf }: Context,
  pageAt: (offset: number) => number,
): UnplacedBlock[] {
  const { role, level, listId, listLevel } = styles.ofParagraph(properties);
  const label = labelOf(listId, listLevel);
  // A line break inside a heading or a sentence is only layout.
  let next = 0;
  const lines = (role ? [runs.text] : runs.text.split(/\n(?! *\p{Ll}{2})/u))
    .map((raw) => {
      const start = next;
      next += raw.length + 1;
      return { raw, start, line: tidy(raw).trimEnd() };
    })
    .filter(({ line }) => line);

  return lines.map(({ raw, start, line }, position): UnplacedBlock => {
    const text = label && position === 0 ? `${label} ${line}` : line;
    const page = pageAt(start + raw.length - raw.trimStart().length);
    const turn = runs.breaks.find(({ at }) => at < start + raw.length && pageAt(at) > page);
    const turnsAt = turn && text.length - line.length + tidy(raw.slice(0, turn.at - start)).length;
    const placed = { text, page, turnsAt };
    // Numbered clauses are often whole sentences set in a heading style.
    const isSentence = countWords(line) > 20 || (endsSentence(line) && !readsAsTitle(line, true));
    if (role === 'contents' || (role === 'heading' && !isSentence)) return { ...placed, kind: role, level };
    const depth = Number(listLevel ?? 0);
    if (label) return { ...placed, depth, kind: runs.allBold && readsAsTitle(text, true) ? 'heading' : 'list-item' };
    return { ...placed, kind: classifyText(text, runs.allBold), guessed: !runs.allBold };
  });
}
