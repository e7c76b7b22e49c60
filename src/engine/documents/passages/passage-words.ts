import { withoutMarker } from '../classify-text.js';
import { titledCells } from './read-table-row.js';
import type { Passage } from './split-passages.js';

const LONGEST_LEAD = 140;

/** Without Markdown's emphasis, link targets and notes' marks, which would use up what a model can read. */
export function plainWords(text: string): string {
  return text
    .replace(/\]\([^()\s]*\)/g, ']()')
    .replace(/\[([^[\]]*)\]\(\)/g, '$1')
    .replace(/\*\*|__|`|<br ?\/?>|\^\d[\d,–-]*/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The passage's own words. A row's cells stand after their column titles, and an item after its box. */
function ownWords(text: string, { start, end, columns, ticked, lead }: Passage): string {
  const own = text.slice(start, end);
  if (columns) return plainWords(titledCells(own, columns).filter(Boolean).join(' | '));
  const box = ticked === undefined ? '' : ticked ? '☒ ' : '☐ ';
  const lines = own.split('\n').map((line) => line.trim());
  const isList = lead && lines.slice(1).some((line) => withoutMarker(line) !== line);
  return box + plainWords(isList ? lines.filter(Boolean).map(withoutMarker).join('; ') : own);
}

/** The end of its list's lead-in, which is the part that the item completes. */
export function leadOf({ lead = '' }: Passage): string {
  return [...plainWords(lead)].slice(-LONGEST_LEAD).join('');
}

/** The passage as a reader takes it: its list's lead-in, then its own words. */
export function wordsOf(text: string, passage: Passage): string {
  return `${leadOf(passage)} ${ownWords(text, passage)}`.trim();
}
