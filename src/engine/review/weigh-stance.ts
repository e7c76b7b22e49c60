import type { Quote } from '../../contract/analysis.js';
import type { IndexedElement } from './element-index.js';
import type { Match } from './score-passages.js';

/** A denial counts only against what it fits best, since one sentence should not sink a whole theme. */
const DENIAL_BEHIND = 0.12;

/** What a passage says about the element that it fits: nothing, if it negates something else. */
export function weighStance({ passage, behind, cue }: Match, element: IndexedElement): Quote['stance'] | undefined {
  const { stance, negated } = passage;
  if (stance === 'plans') return 'plans';
  if (stance === 'affirms' || stance === 'prohibits') return 'affirms';
  if (negated?.some((stem) => element.forbidden.has(stem))) return 'affirms';
  if (stance === 'excludes' || behind > DENIAL_BEHIND) return undefined;
  // A notice that says "we make no transfers" reports that a conditional duty does not arise.
  if (element.clause.onlyIf && element.clause.documents.includes('privacy-notice')) return undefined;
  if (stance === 'admits') return 'denies';
  const isAboutElement = negated ? negated.some((stem) => element.vocabulary.has(stem)) : cue > 0;
  return isAboutElement ? 'denies' : undefined;
}
