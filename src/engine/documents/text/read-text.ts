import { checkCharacters, checkLength, countPages, placeBlocks } from '../assemble-document.js';
import { classifyText, endsSentence, isContentsEntry, startsListItem, startsWithBullet } from '../classify-text.js';
import type { BlockKind, ParseOptions, ReadDocument, UnplacedBlock } from '../document.js';
import { decodeText } from './decode-text.js';

interface Line {
  text: string;
  start: number;
  indent: number;
}

const MARKDOWN_HEADING = /^#{1,6}\s/;
const RULE = /^(?:[-=_*~] ?){3,200}$/;
const TABLE_RULE = /^[|+][-=|+: ]+$/;

/**
 * Plain text and Markdown. The text stays as it was written, since quotes are matched to it. `mdast-util-from-markdown`
 * takes an indented paragraph for code, and joins a numbered, bold or bare heading, or a tabbed row, to the next line.
 */
export function readText(bytes: Uint8Array, options: ParseOptions): ReadDocument {
  const text = decodeText(bytes);
  const pages = countPages(text.trimEnd().length);
  checkLength(pages, options);
  checkCharacters(text.length);

  // A form feed is the only record of a page that text has.
  const feeds = [...text.trimEnd().matchAll(/\f/g)].map(({ index }) => index);
  let turned = 0;
  const passages = groupLines(splitLines(text)).map((lines): UnplacedBlock & { start: number } => {
    const start = lines[0]?.start ?? 0;
    const last = lines.at(-1);
    const whole = text.slice(start, last && last.start + last.text.length);
    const marked = markedKind(lines);
    const kind = marked ?? classifyText(whole.replace(/\s+/g, ' '), /^(\*\*|__)[^*_]+\1:?$/.test(whole));
    while ((feeds[turned] ?? Infinity) < start) turned += 1;
    const turnsAt = whole.includes('\f') ? whole.indexOf('\f') : undefined;
    return { text: whole, start, kind, guessed: !marked, page: feeds.length > 0 ? turned + 1 : undefined, turnsAt };
  });
  return { text, pages, blocks: placeBlocks(passages), ocrPages: [], unreadPages: [] };
}

function splitLines(text: string): Line[] {
  let offset = 0;
  return text.split('\n').map((raw) => {
    const indent = raw.length - raw.trimStart().length;
    const line = { text: raw.trim(), start: offset + indent, indent };
    offset += raw.length + 1;
    return line;
  });
}

function isTableRow(text: string): boolean {
  return text.startsWith('|') || text.split(' | ').length > 2 || text.split(/\t+/).length > 2;
}

function markedKind(lines: Line[]): BlockKind | undefined {
  const first = lines[0]?.text ?? '';
  if (MARKDOWN_HEADING.test(first) || RULE.test(lines[1]?.text ?? '')) return 'heading';
  if (/^(?:page )?\d{1,4}(?: of \d{1,4})?$/i.test(first) && lines.length === 1) return 'margin';
  return isTableRow(first) && !startsListItem(first) ? 'table-row' : undefined;
}

/** The column at which the author's editor broke lines, if it did. */
function wrapWidth(lines: Line[]): number {
  const broken = lines
    .filter((line, index) => line.text && lines[index + 1]?.text && !endsSentence(line.text) && !isTableRow(line.text))
    .map((line) => line.indent + line.text.length)
    .sort((a, b) => a - b);
  const width = broken[Math.floor(broken.length * 0.8)] ?? 0;
  const longer = lines.filter((line) => line.text.length > width * 1.5).length;
  const narrowest = lines.some((line) => /\p{Script=Han}{8}/u.test(line.text)) ? 24 : 50;
  return width >= narrowest && longer < broken.length / 4 ? width : Infinity;
}

function groupLines(lines: Line[]): Line[][] {
  const width = wrapWidth(lines);
  const groups: Line[][] = [];
  let open: Line[] | undefined;
  for (const line of lines) {
    const previous = open?.at(-1);
    if (!line.text || RULE.test(line.text) || TABLE_RULE.test(line.text)) {
      const underlines = open?.length === 1 && previous && !endsSentence(previous.text) && previous.text.length < 120;
      if (underlines && /^(?:={3,}|-{3,})$/.test(line.text)) open?.push(line);
      open = undefined;
    } else if (previous && continues(previous, line, width)) {
      open?.push(line);
    } else {
      open = [line];
      groups.push(open);
    }
  }
  return groups;
}

function continues(previous: Line, line: Line, width: number): boolean {
  const standsAlone = ({ text }: Line): boolean =>
    MARKDOWN_HEADING.test(text) || isTableRow(text) || isContentsEntry(text);
  if (standsAlone(previous) || standsAlone(line) || startsWithBullet(line.text)) return false;

  const firstWord = line.text.match(/^[^\s\p{Script=Han}]*/u)?.[0] ?? '';
  const wasFull = previous.indent + previous.text.length + firstWord.length >= width * 0.88;
  const finished = endsSentence(previous.text) || /[:：]$/.test(previous.text);
  if (startsListItem(line.text))
    return wasFull && !finished && !/(?:,| and| or)$/.test(previous.text) && /^\d+\.\d/.test(line.text);
  return wasFull || (!finished && (/^\p{Ll}/u.test(line.text) || /[,，،]$/.test(previous.text)));
}
