import pMap from 'p-map';
import type { Shortfall } from '../../contract/documents/analysis.js';
import { hasBlank, isUnticked } from '../documents/passages/find-blanks.js';
import type { Models } from '../models/models.js';
import type { JudgeClass } from '../models/tokenize-pair.js';
import { type Calibration, calibration } from './calibration.js';
import { compareFigures, readLimits } from './figures/compare-figures.js';
import type { Figure } from './figures/read-figures.js';
import { type Chances, chancesOf, likenessesOf, READ_AT_ONCE, readPair } from './read-pair.js';

export interface Claim {
  text: string;
  /** Figures that the claim sets. */
  limits: readonly Figure[];
  /** Figures that it does not set, but beyond which auditors object. */
  accepted: readonly Figure[];
  /** Likeness misleads for an open question, which is far from its answer's words, and for a claim about a question. */
  ignoresLikeness?: boolean;
  /** It is a questionnaire's row. */
  isRow?: boolean;
}

export interface PassageInContext {
  passage: string;
  heading?: string;
}

export interface Reading {
  label: JudgeClass;
  /** Before figures and blanks are looked at. */
  chances: Chances;
  /** The label is near its threshold. For `unrelated`, the passage nearly earned credit. */
  doubtful: boolean;
  /** Why code lowered the model's label. */
  shortfall?: Shortfall;
  /** The passage gives a figure that keeps each limit of the claim. */
  keepsLimits?: boolean;
}

export const claimFrom = (text: string): Claim => ({ text, limits: readLimits(text), accepted: [] });

/** The chance that the passage states the claim or a real part of it. */
export const creditOf = ({ states, partly }: Chances): number => states + partly;

export function labelChances(chances: Chances, fitted: Calibration): Pick<Reading, 'label' | 'doubtful'> {
  const byLabel = { ...chances, partly: creditOf(chances) };
  for (const label of ['contradicts', 'plans', 'states', 'partly'] as const) {
    // A statement must first earn credit at all, unless it is likelier than everything else together.
    if (label === 'states' && byLabel.partly < fitted.partly.given && chances.states < 0.5) break;
    if (byLabel[label] >= fitted[label].given) return { label, doubtful: byLabel[label] < fitted[label].sure };
  }
  return { label: 'unrelated', doubtful: byLabel.partly >= fitted.nearMiss };
}

const amountOf = ({ value, unit, role, bound }: Figure): NonNullable<Shortfall['limit']> => ({
  value,
  unit,
  role,
  bound,
});

/** The model says whether a passage is about the claim. Whether 30 days is more than 72 hours is arithmetic. */
function checkFigures(reading: Reading, { limits, accepted }: Claim, passage: string): Reading {
  const set = compareFigures(limits, passage);
  if (set.outcome === 'unstated') {
    return { ...reading, label: 'partly', shortfall: { code: 'no_figure', limit: amountOf(set.limit) } };
  }
  if (set.outcome !== 'keeps') {
    const shortfall: Shortfall = { code: 'limit', limit: amountOf(set.limit), stated: amountOf(set.stated) };
    // A figure in a passage that gives only a part may belong to another duty.
    const isBroken = set.outcome === 'breaks' && reading.label === 'states';
    return { ...reading, label: isBroken ? 'contradicts' : 'partly', shortfall };
  }
  const usual = compareFigures(accepted, passage);
  if (usual.outcome === 'breaks') {
    const shortfall: Shortfall = { code: 'accepted', limit: amountOf(usual.limit), stated: amountOf(usual.stated) };
    return { ...reading, label: 'partly', shortfall };
  }
  return { ...reading, keepsLimits: limits.length + accepted.length > 0 && usual.outcome === 'keeps' };
}

/** Turns the model's output for a pair into a reading. */
export function readingOf(logits: readonly number[], claim: Claim, passage: string): Reading {
  const chances = chancesOf(logits);
  const reading: Reading = { chances, ...labelChances(chances, calibration()) };
  if (reading.label === 'unrelated' || reading.label === 'plans') return reading;
  if (isUnticked(passage)) {
    return { ...reading, label: 'plans', shortfall: { code: 'unticked' } };
  }
  if (hasBlank(passage)) {
    const isDenial = reading.label === 'contradicts';
    return isDenial
      ? { chances, label: 'unrelated', doubtful: false }
      : { ...reading, label: 'plans', shortfall: { code: 'blank' } };
  }
  return reading.label === 'contradicts' ? reading : checkFigures(reading, claim, passage);
}

/** The one judge: reviews, assessments, library answers and the check on a chat model's text all ask it. */
export async function judgeClaim(
  models: Models,
  claim: Claim,
  passages: readonly PassageInContext[],
  signal?: AbortSignal,
): Promise<Reading[]> {
  const texts = passages.map(({ passage }) => passage);
  const likenesses = claim.ignoresLikeness ? [] : await likenessesOf(models, claim.text, texts, signal);
  const likeliest = Math.max(0, likenesses.indexOf(Math.max(...likenesses)));
  async function read({ passage, heading }: PassageInContext, at: number): Promise<Reading> {
    const proposed = { likeness: likenesses[at], isLikeliest: at === likeliest, isRow: claim.isRow };
    const logits = await readPair(models, { claim: claim.text, passage, heading }, proposed, signal);
    return readingOf(logits, claim, passage);
  }
  return pMap(passages, read, READ_AT_ONCE);
}
