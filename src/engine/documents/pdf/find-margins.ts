import type { PageLines, TextRun } from './geometry.js';

const PAGE_NUMBER =
  /^[-–—\s]*(?:(?:page|página|seite|صفحة|第) ?)?(?:\p{Nd}{1,4}|[ivx]{1,5})(?: ?(?:\/|of|de|sur|von|من) ?\p{Nd}{1,4})?(?: ?页)?[-–—\s]*$/iu;

export function isPageNumber(text: string): boolean {
  return PAGE_NUMBER.test(text);
}

/** Running headers, footers and page numbers: lines near an edge, apart from the body, that recur in the same place. */
export function findMargins(pages: PageLines[], bodySize: number): Set<TextRun> {
  const margins = new Set<TextRun>();
  const recurring = new Map<string, { page: number; line: TextRun }[]>();
  for (const { page, height, lines } of pages) {
    for (const fromEdge of [(line: TextRun) => line.baseline, (line: TextRun) => height - line.baseline]) {
      const outer = outermost(lines, fromEdge);
      for (const line of outer) {
        const distance = fromEdge(line) / height;
        if (distance < 0.2 && isPageNumber(line.text) && (outer.length === 1 || distance < 0.08)) margins.add(line);
        if (distance > 0.12 || line.size > bodySize * 1.15) continue;
        const key = `${Math.round(fromEdge(line) / 8)} ${line.text.replace(/\p{Nd}+/gu, '0')}`;
        recurring.set(key, [...(recurring.get(key) ?? []), { page, line }]);
      }
    }
  }
  for (const places of recurring.values()) {
    const pageCount = new Set(places.map(({ page }) => page)).size;
    if (pageCount >= (pages.length > 4 ? 3 : 2)) for (const { line } of places) margins.add(line);
  }
  return margins;
}

/** The lines between an edge and the first wide gap, if they are few. */
function outermost(lines: TextRun[], fromEdge: (line: TextRun) => number): TextRun[] {
  const sorted = lines.toSorted((a, b) => fromEdge(a) - fromEdge(b));
  const last = sorted.findIndex((line, position) => {
    const next = sorted[position + 1];
    return !next || fromEdge(next) - fromEdge(line) > line.size * 1.7;
  });
  return last < 6 ? sorted.slice(0, last + 1) : [];
}
