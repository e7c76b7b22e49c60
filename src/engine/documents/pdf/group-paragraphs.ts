import { endsSentence, isContentsEntry, readsAsTitle, startsListItem, startsWithBullet } from '../classify-text.js';
import type { TextRun } from './geometry.js';
import { hasRightToLeft } from './order-right-to-left.js';

/** The usual distance between the lines of a paragraph, in font sizes. */
export function usualLeading(lines: TextRun[]): number {
  const steps = lines
    .flatMap((line, position) => {
      const next = lines[position + 1];
      return next && line.text.length > 25 && !endsSentence(line.text)
        ? (next.baseline - line.baseline) / line.size
        : [];
    })
    .filter((step) => step > 0.8 && step < 2.8)
    .sort((a, b) => a - b);
  return steps[Math.floor(steps.length * 0.4)] ?? 1.3;
}

/** Groups the lines of one page. */
export function groupParagraphs(lines: TextRun[], leading: number): TextRun[][] {
  const paragraphs: TextRun[][] = [];
  lines.forEach((line, position) => {
    const open = paragraphs.at(-1);
    const nearby = lines.slice(Math.max(0, position - 8), position + 8);
    if (open && continues(open, line, nearby, leading)) open.push(line);
    else paragraphs.push([line]);
  });
  return paragraphs;
}

function overlap(a: TextRun, b: TextRun): boolean {
  return a.left < b.right && b.left < a.right;
}

function continues(paragraph: TextRun[], line: TextRun, nearby: TextRun[], leading: number): boolean {
  const previous = paragraph.at(-1);
  if (!previous || !overlap(previous, line) || Math.abs(previous.size - line.size) > line.size * 0.08) return false;
  const step = (line.baseline - previous.baseline) / line.size;
  const finished = endsSentence(previous.text) || /[:：]$/.test(previous.text);
  const midSentence = !finished && /^\p{Ll}/u.test(line.text) && !startsListItem(line.text);
  if (step <= 0 || step > (midSentence ? Math.max(leading * 1.2, 2.4) : leading * 1.2)) return false;
  if (midSentence) return true;
  if (startsWithBullet(line.text) || isContentsEntry(previous.text)) return false;
  if (startsListItem(line.text) && (finished || !/^\d+\.\d/.test(line.text))) return false;

  // A line was wrapped if the next word would not have fitted in its column.
  const column = nearby.filter((other) => overlap(other, previous));
  const room = hasRightToLeft(previous.text)
    ? previous.left - Math.min(...column.map(({ left }) => left))
    : Math.max(...column.map(({ right }) => right)) - previous.right;
  const firstWord = line.text.match(/^[^\s\p{Script=Han}]*/u)?.[0].length ?? 0;
  const wasWrapped = room < ((line.right - line.left) * (firstWord + 1)) / line.text.length + line.size * 1.5;
  const changesType =
    previous.font !== line.font &&
    (finished ? readsAsTitle(line.text) : paragraph.length === 1 && readsAsTitle(previous.text));
  return wasWrapped && !changesType;
}

/** Paragraphs that follow each other side by side are the cells of a row. */
export function groupRows(paragraphs: TextRun[][]): TextRun[][][] {
  const rows: TextRun[][][] = [];
  for (const paragraph of paragraphs) {
    const row = rows.at(-1);
    if (row && standsBeside(row, paragraph)) row.push(paragraph);
    else if (row && continuesCell(row, paragraph)) row.at(-1)?.push(...paragraph);
    else rows.push([paragraph]);
  }
  return rows;
}

/** More text right under a row's last cell, and under no other, belongs to that cell. */
function continuesCell(row: TextRun[][], [line]: TextRun[]): boolean {
  const above = row.at(-1)?.at(-1);
  if (!line || !above || row.length < 2 || (row.at(-1)?.length ?? 0) > 8) return false;
  const step = (line.baseline - above.baseline) / line.size;
  return (
    step > 0 &&
    step < 2.2 &&
    overlap(above, line) &&
    !row
      .slice(0, -1)
      .flat()
      .some((other) => overlap(other, line))
  );
}

function standsBeside(row: TextRun[][], cell: TextRun[]): boolean {
  const placed = row.flat();
  const [first, last] = [cell[0], cell.at(-1)];
  // Two tall paragraphs side by side are columns of text.
  if (!first || !last || (cell.length > 8 && row.some((other) => other.length > 8))) return false;
  const level = ({ baseline }: TextRun): boolean =>
    baseline > first.baseline - first.size && baseline < last.baseline + last.size;
  return placed.some(level) && !placed.some((line) => overlap(line, first));
}
