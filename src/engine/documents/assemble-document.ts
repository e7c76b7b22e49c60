import { CHARACTERS_PER_PAGE } from '../../contract/limits.js';
import type { Block, ParseOptions, ReadDocument, UnplacedBlock } from './document.js';
import { DocumentError } from './document-error.js';
import { MAX_CHARACTERS, MAX_PAGES } from './reading-limits.js';
import { refineKinds } from './refine-kinds.js';
import { traceHeadings } from './trace-headings.js';

export function countPages(characters: number): number {
  return Math.max(1, Math.ceil(characters / CHARACTERS_PER_PAGE));
}

export function checkLength(pages: number, { maxPages = MAX_PAGES }: ParseOptions): void {
  const limit = Math.min(maxPages, MAX_PAGES);
  if (pages > limit) throw new DocumentError('tooManyPages', { pages, limit });
}

export function checkCharacters(characters: number): void {
  if (characters > MAX_CHARACTERS) throw new DocumentError('tooMuchText', { limit: MAX_CHARACTERS });
}

/** Gives passages that already lie in a text their final kind, their page and the heading above them. */
export function placeBlocks(passages: (UnplacedBlock & { start: number })[]): Block[] {
  const refined = refineKinds(passages);
  const headingAt = traceHeadings(refined);
  return refined.map(({ text, start, kind, page = null, turnsAt, depth }, at): Block => {
    const heading = kind === 'heading' || kind === 'margin' ? undefined : headingAt[at];
    return { start, end: start + text.length, page, kind, turnsAt, depth, heading };
  });
}

/** Joins passages into one text, with a blank line between them except inside a list or a table. */
export function assembleDocument(passages: UnplacedBlock[]): ReadDocument {
  let text = '';
  let previous: UnplacedBlock | undefined;
  const placed = passages
    .filter((passage) => passage.text)
    .map((passage) => {
      const tight = previous?.kind === passage.kind && passage.kind !== 'paragraph' && passage.kind !== 'heading';
      if (previous) text += tight ? '\n' : '\n\n';
      const start = text.length;
      text += passage.text;
      previous = passage;
      return { ...passage, start };
    });
  return { text, pages: countPages(text.length), blocks: placeBlocks(placed), ocrPages: [], unreadPages: [] };
}
