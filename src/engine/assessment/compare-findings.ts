import { createHash } from 'node:crypto';
import type { LibraryVerdict, Run } from '../../contract/compliance/assessments.js';
import type { LibraryFinding } from './judge-library.js';

/** To deny a duty is worse than to be silent on it. */
const WORST_FIRST: LibraryVerdict[] = ['contradicted', 'missing', 'partial', 'met'];

export function findMoves(before: readonly LibraryFinding[], after: readonly LibraryFinding[]): Run['moves'] {
  const earlier = new Map(before.map(({ clause, verdict }) => [clause, verdict]));
  return after.flatMap(({ clause, verdict: to }) => {
    const from = earlier.get(clause);
    return from && from !== to ? { clause, from, to, better: WORST_FIRST.indexOf(to) > WORST_FIRST.indexOf(from) } : [];
  });
}

/** Stands for what a person saw when deciding. A quote that only moves to another page or version leaves it the same. */
export function digestEvidence({ verdict, quotes }: LibraryFinding): string {
  const words = new Set(quotes.map(({ stance, text }) => `${stance} ${text.replace(/\s+/g, ' ')}`));
  return createHash('sha256')
    .update(JSON.stringify([verdict, [...words].sort()]))
    .digest('hex');
}
