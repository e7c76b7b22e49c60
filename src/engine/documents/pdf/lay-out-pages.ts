import { classifyText, endsSentence, isContentsEntry, readsAsTitle, startsListItem } from '../classify-text.js';
import type { UnplacedBlock } from '../document.js';
import { writeRow } from '../write-row.js';
import { cellAligner } from './align-cells.js';
import { findMargins, isPageNumber } from './find-margins.js';
import { commonest, type PageLines, type TextRun } from './geometry.js';
import { groupParagraphs, groupRows, usualLeading } from './group-paragraphs.js';
import { lineJoiner } from './join-lines.js';

type Join = ReturnType<typeof lineJoiner>;

const FIRST_SENTENCE = /^.*?(?:[.!?؟](?= \P{Ll}|$)|[。！？]|$)/u;

/** Rebuilds headings, paragraphs and table rows from the positions of lines. */
export function layOutPages(pages: PageLines[]): UnplacedBlock[] {
  const everyLine = pages.flatMap(({ lines }) => lines);
  const bodySize = commonest(everyLine, ({ size }) => Math.round(size * 2) / 2) ?? 0;
  const bodyFont = commonest(everyLine, ({ font }) => font);
  const margins = findMargins(pages, bodySize);
  const bodyLines = everyLine.filter((line) => !margins.has(line));
  const leading = usualLeading(bodyLines);
  const join = lineJoiner(bodyLines.map(({ text }) => text));
  const textOf = (lines: TextRun[]): string =>
    lines.map(({ text }) => text).reduce((text, next) => (text ? join(text, next) : next), '');
  const align = cellAligner();

  const passages: UnplacedBlock[] = [];
  const marginsSeen = new Set<string>();
  let open: { passage: UnplacedBlock; line: TextRun } | undefined;
  for (const { page, lines, watermarks = [] } of pages) {
    const rows = groupRows(
      groupParagraphs(
        lines.filter((line) => !margins.has(line)),
        leading,
      ),
    );
    for (const row of rows) {
      const [first, last] = [row[0]?.[0], row.at(-1)?.at(-1)];
      if (!first || !last) continue;
      const emphasised = row
        .flat()
        .every(({ size, font }) => size > bodySize * 1.12 || (font !== bodyFont && size > bodySize * 0.9));
      const passage = { ...describe(align(row).map(textOf), emphasised), page };
      // Larger type is an outer heading. Numbered headings in type of the body's size go by their numbers.
      if (passage.kind === 'heading' && first.size > bodySize * 1.12) passage.level = -Math.round(first.size);
      const sameSize = open && Math.abs(open.line.size - first.size) < first.size * 0.08;
      const movedOn = open && (open.passage.page !== page || first.baseline < open.line.baseline);
      if (open && sameSize && movedOn) carrySentence(open.passage, passage, join);
      if (passage.text) passages.push(passage);
      // A footnote at the foot of a page does not end the paragraph above it.
      const isNote = open && first.size < open.line.size * 0.9 && first.size < bodySize * 0.9;
      if (!isNote) open = { passage: passage.text ? passage : (open?.passage ?? passage), line: last };
    }
    for (const text of [...lines.filter((line) => margins.has(line)).map((line) => line.text), ...watermarks]) {
      if (!isPageNumber(text) && !marginsSeen.has(text)) passages.push({ text, kind: 'margin', page });
      marginsSeen.add(text);
    }
  }
  return passages;
}

function describe(cells: string[], emphasised: boolean): UnplacedBlock {
  const spaced = cells.join(' ');
  if (isContentsEntry(spaced)) return { text: spaced, kind: 'contents' };
  const isNumberedTitle =
    cells.length === 2 && /^[\d.]+$/.test(cells[0] ?? '') && emphasised && readsAsTitle(spaced, true);
  if (cells.length > 1 && !isNumberedTitle) return { text: writeRow(cells), kind: 'table-row' };
  return { text: spaced, kind: classifyText(spaced, emphasised), guessed: !emphasised };
}

/** Finishes a sentence that runs over a column or a page. The rest stays behind, and so keeps its own page number. */
function carrySentence(before: UnplacedBlock, after: UnplacedBlock, join: Join): void {
  const isProse = ({ kind, guessed }: UnplacedBlock): boolean =>
    kind === 'paragraph' || kind === 'list-item' || (kind === 'heading' && guessed === true);
  if (!isProse(before) || !isProse(after) || endsSentence(before.text) || /[:：]$/.test(before.text)) return;
  if (startsListItem(after.text)) return;
  if (
    !/^\p{Ll}/u.test(after.text) &&
    (before.kind === 'heading' || after.kind === 'heading' || before.text.length < 30)
  )
    return;

  const carried = before.page === after.page ? after.text : (after.text.match(FIRST_SENTENCE)?.[0] ?? '');
  before.text = join(before.text, carried);
  if (before.kind === 'heading') before.kind = classifyText(before.text);
  after.text = after.text.slice(carried.length).trim();
  after.kind = 'paragraph';
}
