import type { Block, ReadDocument } from '../document.js';

/**
 * In plain text, "Requirements:" and the short numbered steps under it look like headings. Read that way, the list
 * would lose both its lead-in and the section that says what it is about.
 */
export function restoreLists({ text, blocks }: ReadDocument): Block[] {
  const lineOf = ({ start, end }: Block): string => text.slice(start, end).trim();
  const isStep = (block: Block | undefined, step: number): boolean =>
    block?.kind === 'heading' && new RegExp(`^${step}[.)] `).test(lineOf(block));
  const opensList = (at: number): boolean =>
    blocks[at + 1]?.kind === 'list-item' || (isStep(blocks[at + 1], 1) && isStep(blocks[at + 2], 2));

  let section: string | undefined;
  let isInList = false;
  let nextStep = 0;
  return blocks.map((block, at): Block => {
    if (block.kind !== 'heading') {
      nextStep = 0;
      if (!isInList) section = block.heading;
      return isInList ? { ...block, heading: section } : block;
    }
    const adjoins = !/\n\s*\n/.test(text.slice(blocks[at - 1]?.end, block.start));
    if (nextStep > 0 && isStep(block, nextStep) && (nextStep === 1 || adjoins)) {
      nextStep += 1;
      return { ...block, kind: 'list-item', heading: section };
    }
    // A numbered or marked line is a real heading, whatever it ends in.
    isInList = /^\p{L}.*[:：]$/u.test(lineOf(block)) && opensList(at);
    nextStep = isInList ? 1 : 0;
    if (isInList) return { ...block, kind: 'paragraph', heading: section };
    section = lineOf(block).replace(/^#+\s*/, '');
    return block;
  });
}
