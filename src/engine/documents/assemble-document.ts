import { CHARACTERS_PER_PAGE } from '../../contract/limits.js';
import type { Block, ParseOptions, Passage, ReadDocument } from './document.js';
import { DocumentError } from './document-error.js';
import { MAX_CHARACTERS, MAX_PAGES } from './reading-limits.js';
import { refineKinds } from './refine-kinds.js';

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
export function placeBlocks(passages: (Passage & { start: number })[]): Block[] {
  let heading: string | undefined;
  return refineKinds(passages).map(({ text, start, kind, page }) => {
    const block: Block = { start, end: start + text.length, page: page ?? countPages(start + 1), kind };
    if (kind === 'heading') heading = titleOf(text);
    else if (heading && kind !== 'margin') block.heading = heading;
    return block;
  });
}

/** Joins passages into one text, with a blank line between them except inside a list or a table. */
export function assembleDocument(passages: Passage[]): ReadDocument {
  let text = '';
  let previous: Passage | undefined;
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

function titleOf(heading: string): string {
  return heading
    .slice(0, 300)
    .replace(/\n\s*[=-]+$/, '')
    .replace(/\{#[^}]*\}$/, '')
    .replace(/^[#*_=\s]+|[#*_=:\s]+$/g, '')
    .replace(/\s+/g, ' ');
}
