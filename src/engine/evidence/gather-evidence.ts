import type { Quote, Shortfall } from '../../contract/documents/analysis.js';
import type { JudgeClass } from '../models/tokenize-pair.js';
import { creditOf } from './judge-claim.js';
import { quotePassage } from './quote-passage.js';
import type { JudgedPair } from './read-proposals.js';
import type { Reviewable } from './reviewable.js';

/** A quote that bears on an element. One labelled `unrelated` nearly earned credit, and is kept for a person to see. */
export interface Support {
  /** A position among the clause's elements. */
  element: number;
  quote: Quote;
  label: JudgeClass;
  /** The chance of its label; comparable between documents. */
  chance: number;
  doubtful: boolean;
  shortfall?: Shortfall;
  keepsLimits?: boolean;
}

/** By clause id. A clause with no support has no entry. */
export type Evidence = Map<string, Support[]>;

const KEPT_PER_KIND = 2;

const STANCES: Partial<Record<JudgeClass, Quote['stance']>> = { plans: 'plans', contradicts: 'denies' };

export function supportOf(text: string, pair: JudgedPair): Support {
  const { label, chances, doubtful, shortfall, keepsLimits, passage, element } = pair;
  const isCredit = shortfall || label === 'partly' || label === 'unrelated';
  return {
    element: element.elementAt,
    quote: quotePassage(text, passage, STANCES[label] ?? 'affirms'),
    label,
    // Of two that give a part, the one nearer to stating it comes first.
    chance: isCredit ? (creditOf(chances) + chances.states) / 2 : chances[label],
    doubtful,
    shortfall,
    keepsLimits,
  };
}

/** A notice that says "we make no transfers" reports that a conditional duty does not arise, and breaks nothing. */
const isDisclaimer = ({ label, element }: JudgedPair, catalogue: Reviewable): boolean =>
  label === 'contradicts' && Boolean(element.clause.onlyIf) && catalogue.checklistFor?.document === 'privacy-notice';

/** Keeps the best few quotes of each kind for each element. */
export function gatherEvidence(text: string, catalogue: Reviewable, pairs: readonly JudgedPair[]): Evidence {
  const ranked = pairs
    .filter((pair) => (pair.label !== 'unrelated' || pair.doubtful) && !isDisclaimer(pair, catalogue))
    .map((pair) => ({ clause: pair.element.clause.id, support: supportOf(text, pair) }))
    .sort((a, b) => b.support.chance - a.support.chance);
  const kindOf = ({ element, label, shortfall, keepsLimits }: Support): string =>
    [element, label, shortfall?.code, keepsLimits].join();
  const evidence: Evidence = new Map();
  for (const { clause, support } of ranked) {
    const kept = evidence.get(clause) ?? [];
    const alike = kept.filter((other) => kindOf(other) === kindOf(support));
    const isRepeat = alike.some(({ quote }) => quote.text === support.quote.text);
    if (alike.length < KEPT_PER_KIND && !isRepeat) evidence.set(clause, [...kept, support]);
  }
  return evidence;
}
