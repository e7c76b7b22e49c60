import type { Box, TextRun } from './geometry.js';

// All distances are in font sizes.
const STRIKE = { lowest: 0.14, highest: 0.55, thickest: 0.2 };
/** A table's border or a form's line runs on past the words that it happens to cross. */
const LEAST_SHARE_OVER_TEXT = 0.6;
const OVERPRINT_SHIFT = 0.12;
const TRACKING = { least: 0.1, most: 0.9, tolerance: 0.03, gapsAlike: 3 };

const middleOf = ({ left, right }: TextRun): number => (left + right) / 2;
const isInk = ({ text }: TextRun): boolean => text.trim() !== '';

/** Glyphs by their rounded baseline, so that a page of many rules and glyphs is not compared all with all. */
function byBaseline(glyphs: readonly TextRun[]): (from: number, to: number) => TextRun[] {
  const lines = new Map<number, TextRun[]>();
  for (const glyph of glyphs) {
    const line = lines.get(Math.round(glyph.baseline)) ?? [];
    lines.set(Math.round(glyph.baseline), line);
    line.push(glyph);
  }
  return (from, to) => [...lines].flatMap(([baseline, line]) => (baseline >= from && baseline <= to ? line : []));
}

/** The glyphs that a thin rule runs through, or that an annotation strikes out. */
export function findStruck(glyphs: readonly TextRun[], rules: readonly Box[], struckOut: readonly Box[]): Set<TextRun> {
  const between = byBaseline(glyphs.filter(({ angle }) => !angle));
  const isWithin = (glyph: TextRun, { left, right }: Box): boolean => middleOf(glyph) > left && middleOf(glyph) < right;
  const crossed = rules.flatMap((rule) => {
    const level = (rule.top + rule.bottom) / 2;
    const hit = between(level, level + 20).filter((glyph) => {
      const height = (glyph.baseline - level) / glyph.size;
      const isThin = rule.bottom - rule.top < glyph.size * STRIKE.thickest;
      return isThin && height > STRIKE.lowest && height < STRIKE.highest && isWithin(glyph, rule);
    });
    const covered = hit.reduce((sum, { left, right }) => sum + right - left, 0);
    return covered > (rule.right - rule.left) * LEAST_SHARE_OVER_TEXT ? hit : [];
  });
  const annotated = struckOut.flatMap((box) =>
    between(box.top, box.bottom + 20).filter((glyph) => {
      const centre = glyph.baseline - glyph.size * 0.3;
      return centre > box.top && centre < box.bottom && isWithin(glyph, box);
    }),
  );
  return new Set([...crossed, ...annotated]);
}

/** Some programs fake bold type or a shadow by drawing a letter, a word or a line again, slightly moved. */
export function findOverprinted(glyphs: readonly TextRun[]): Set<TextRun> {
  const firsts = new Map<string, TextRun[]>();
  const keyOf = ({ text, baseline }: TextRun, step: number): string => `${Math.round(baseline / 4) + step} ${text}`;
  return new Set(
    glyphs.filter((glyph) => {
      const shift = Math.min(glyph.size * OVERPRINT_SHIFT, (glyph.right - glyph.left) / 2);
      const isAgain = (first: TextRun): boolean =>
        Math.abs(first.left - glyph.left) < shift &&
        Math.abs(first.baseline - glyph.baseline) < glyph.size * OVERPRINT_SHIFT;
      if ([-1, 0, 1].some((step) => firsts.get(keyOf(glyph, step))?.some(isAgain))) return true;
      firsts.set(keyOf(glyph, 0), [...(firsts.get(keyOf(glyph, 0)) ?? []).slice(-200), glyph]);
      return false;
    }),
  );
}

/** Several equal gaps in a row are letter-spacing, so each gap of that width on the line lies inside a word. */
export function closeTracking(glyphs: readonly TextRun[]): TextRun[] {
  const gaps = glyphs.map((glyph, at) => {
    const next = glyphs[at + 1];
    const isNeighbour = next && isInk(glyph) && isInk(next) && Math.abs(next.baseline - glyph.baseline) < 0.1;
    return isNeighbour ? (next.left - glyph.right) / glyph.size : Number.NaN;
  });
  const isAlike = (a: number, b = Number.NaN): boolean => Math.abs(a - b) < TRACKING.tolerance;
  const trackings = new Map<number, number>();
  for (const [at, gap] of gaps.entries()) {
    const run = gaps.slice(at, at + TRACKING.gapsAlike).filter((other) => isAlike(gap, other));
    const isTracked = gap > TRACKING.least && gap < TRACKING.most && run.length === TRACKING.gapsAlike;
    const glyph = glyphs[at] as TextRun;
    if (isTracked && /\p{L}/u.test(glyph.text)) trackings.set(glyph.baseline, gap);
  }
  return glyphs.map((glyph) => ({ ...glyph, right: glyph.right + (trackings.get(glyph.baseline) ?? 0) * glyph.size }));
}
