import { startsListItem } from '../classify-text.js';
import { writeRaised } from '../write-row.js';
import { commonest, type TextRun } from './geometry.js';
import { hasRightToLeft, orderRightToLeft } from './order-right-to-left.js';

/** In font sizes: the least gap between two words, and between two cells or columns. */
const WORD_GAP = 0.17;
const CELL_GAP = 1.5;
/** Once a line is known to be a table's, a full cell may stand this close to the next. */
const TIGHT_CELL_GAP = 0.8;

const ACCENTS: Record<string, string> = {
  '¨': '\u0308',
  '´': '\u0301',
  '`': '\u0300',
  ˆ: '\u0302',
  '˜': '\u0303',
  '¸': '\u0327',
};

/** The lines of a page in the order they were drawn, which word processors and TeX make the reading order. */
export function formLines(spans: TextRun[]): TextRun[] {
  const text = spans.map((span) => span.text).join('');
  const rightToLeftLetters = [...text].filter(hasRightToLeft).length;
  const rightToLeft = rightToLeftLetters > (text.match(/\p{L}/gu)?.length ?? 0) / 3;

  const rows = groupByBaseline(spans).map((row) => splitRow(row, rightToLeft));
  return rows
    .flatMap((cells, position) => rejoinJustified(cells, rows.slice(Math.max(0, position - 3), position + 4)))
    .filter((line) => line.text);
}

/** Justifying a narrow column pulls words as far apart as cells: evenly, and out to the edges of the prose nearby. */
function rejoinJustified(cells: TextRun[], neighbours: TextRun[][]): TextRun[] {
  if (cells.length < 2 || cells.some(({ text }) => text.includes(' '))) return cells;
  const line = mergeSpans(cells, cells.map(({ text }) => text).join(' '));
  const placed = cells.toSorted((a, b) => a.left - b.left);
  const gaps = placed.slice(1).map(({ left }, position) => left - (placed[position]?.right ?? 0));
  const near = (a = Infinity, b = 0): boolean => Math.abs(a - b) < line.size * 0.2;
  const flush = neighbours.some(
    ([prose, cell]) =>
      prose && !cell && near(prose.right, line.right) && Math.abs(prose.left - line.left) < line.size * 3,
  );
  return flush && gaps.every((gap) => near(gap, gaps[0])) && /\p{L}/u.test(cells.at(-1)?.text ?? '') ? [line] : cells;
}

function groupByBaseline(spans: TextRun[]): TextRun[][] {
  const rows: TextRun[][] = [];
  let anchor: TextRun | undefined;
  for (const span of spans) {
    if (!anchor || Math.abs(span.baseline - anchor.baseline) > Math.max(span.size, anchor.size) * 0.6) {
      rows.push([]);
      anchor = span;
    } else if (span.size > anchor.size) anchor = span;
    rows.at(-1)?.push(span);
  }
  return rows;
}

function splitRow(row: TextRun[], rightToLeft: boolean, cellGap = CELL_GAP): TextRun[] {
  const cells: { spans: TextRun[]; glyphs: string[] }[] = [];
  const isMark = ({ text }: TextRun): boolean => /^\p{M}+$/u.test(text);
  const isArabic = row.some(({ text }) => hasRightToLeft(text));
  // Vowel marks are drawn apart from their letters, and neither searching nor quoting needs them.
  const spans = isArabic || rightToLeft ? row.filter((span) => !isMark(span)).sort((a, b) => a.left - b.left) : row;
  let previous: TextRun | undefined;
  let spaced = false;
  for (const span of spans) {
    if (!span.text.trim()) {
      spaced ||= span.text !== '';
      continue;
    }
    const gap = previous ? Math.max(span.left - previous.right, previous.left - span.right) / span.size : Infinity;
    if (gap > cellGap) cells.push({ spans: [], glyphs: [] });
    else if (spaced || gap > WORD_GAP) cells.at(-1)?.glyphs.push(' ');
    cells.at(-1)?.spans.push(span);
    const isRaised =
      previous &&
      gap <= cellGap &&
      span.size < previous.size * 0.9 &&
      previous.baseline - span.baseline > previous.size * 0.15;
    cells.at(-1)?.glyphs.push(isRaised ? writeRaised(span.text) : span.text);
    previous = span;
    spaced = false;
  }
  const lines = cells.map(({ spans: parts, glyphs }) =>
    mergeSpans(parts, tidy(isArabic || rightToLeft ? orderRightToLeft(glyphs, rightToLeft) : glyphs.join(''))),
  );
  const parts = attachMarker(rightToLeft ? lines.reverse() : lines);
  return parts.length > 1 && cellGap === CELL_GAP ? splitRow(row, rightToLeft, TIGHT_CELL_GAP) : parts;
}

function mergeSpans(spans: TextRun[], text: string): TextRun {
  return {
    text,
    left: spans.reduce((least, { left }) => Math.min(least, left), Infinity),
    right: spans.reduce((most, { right }) => Math.max(most, right), -Infinity),
    baseline: commonest(spans, ({ baseline }) => baseline) ?? 0,
    size: commonest(spans, ({ size }) => size) ?? 0,
    font: commonest(spans, ({ font }) => font) ?? '',
  };
}

/** A bullet or a number is often a tab's width away from its text. */
function attachMarker(lines: TextRun[]): TextRun[] {
  const [marker, item, ...rest] = lines;
  if (!marker || !item || marker.text.length > 8 || !startsListItem(`${marker.text} `) || / /.test(marker.text))
    return lines;
  return [mergeSpans([marker, item], `${marker.text} ${item.text}`), ...rest];
}

function tidy(text: string): string {
  return (
    text
      // Ligatures, Arabic presentation forms, and the radicals that some fonts put in place of Chinese characters.
      .replace(/[\uFB00-\uFDFF\uFE70-\uFEFC\u2E80-\u2FDF]+/g, (forms) => forms.normalize('NFKC'))
      // TeX draws an accent as a character of its own, before the letter.
      .replace(/ ?([¨´ˆ˜¸]|(?<=\p{L})`) ?([aeiouıcn])/giu, (whole, accent: string, letter: string) =>
        accent === '´' && /[cn]/i.test(letter) ? whole : (letter.replace('ı', 'i') + ACCENTS[accent]).normalize('NFC'),
      )
      .replace(/^[•\uE000-\uF8FF](?![\uE000-\uF8FF]) ?/, '• ')
      .replace(/\u00AD$/, '\u2010')
      .replace(/[\u00AD\u0640\u200B\uFEFF]/g, '')
      .replace(/\s+/g, ' ')
      .replace(/(?<=\p{Script=Arabic}) (?=[.،:](?: |$))/gu, '')
      .replace(/\p{Cc}/gu, '\uFFFD')
      .replace(/(?<=[\p{Script=Han}，。、；：（）]) (?=[\p{Script=Han}，。、；：（）])/gu, '')
      .trim()
  );
}
