import type { Clause } from '../knowledge/catalogue-schema.js';

/** An answer before risk is assessed and personal data restored. */
export interface Draft {
  /** Markdown; it may hold placeholders. */
  text: string;
  cited: Clause[];
  shortened: boolean;
  /** Statements of a model that the sources did not bear out, and that were removed. */
  failedClaims: number;
}

/** One sentence, list item or table row of a composed answer. When there is no room for all, the lowest ranks stay. */
export interface Item {
  /** Items without one open the answer as a paragraph. */
  heading?: string;
  form?: 'numbered' | 'quote';
  text: string;
  cites: Clause[];
  rank: number;
}

function renderSection(heading: string | undefined, items: Item[]): string {
  if (!heading) {
    return items
      .map(({ text, form }) => (form === 'quote' ? `\n\n> ${text}\n\n` : `${text} `))
      .join('')
      .replace(/ ?\n{2,}/g, '\n\n')
      .trim();
  }
  const lines = items.map(({ text, form }, at) => `${form === 'numbered' ? `${at + 1}.` : '-'} ${text}`);
  return `### ${heading}\n\n${lines.join('\n')}`;
}

export function draftFrom(all: readonly Item[], maxItems = Infinity): Draft {
  const kept = new Set(all.toSorted((a, b) => a.rank - b.rank).slice(0, maxItems));
  const items = all.filter((item) => kept.has(item));
  const headings = [...new Set([undefined, ...items.map(({ heading }) => heading)])];
  const sections = headings.map((heading) =>
    renderSection(
      heading,
      items.filter((item) => item.heading === heading),
    ),
  );
  return {
    text: sections.filter(Boolean).join('\n\n'),
    cited: [...new Set(items.flatMap(({ cites }) => cites))],
    shortened: items.length < all.length,
    failedClaims: 0,
  };
}
