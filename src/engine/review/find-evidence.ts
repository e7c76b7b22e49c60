import type { Quote } from '../../contract/analysis.js';
import type { Models } from '../models/models.js';
import { elementIndex, type IndexedElement } from './element-index.js';
import type { EncodedDocument } from './encode-document.js';
import { declaredKind, nameKinds, nearestKind } from './name-kind.js';
import { quotePassage } from './quote-passage.js';
import { kindsOf, type Reviewable } from './reviewable.js';
import { type Match, scorePassages } from './score-passages.js';
import { weighStance } from './weigh-stance.js';
import { THRESHOLDS, WEIGHTS } from './weights.js';

export interface Support {
  /** A position among the clause's elements. */
  element: number;
  quote: Quote;
  /** Higher is better; comparable between documents. */
  score: number;
  /** False for a passage that bears on the element without clearly stating it. */
  firm: boolean;
}

/** By clause id. A clause with no support has no entry. */
export type Evidence = Map<string, Support[]>;

export interface Candidate extends Match {
  /** Its merit, with what its heading and its kind of document add. */
  score: number;
}

const KEPT_PER_STANCE = 2;
/** A further passage corroborates by how far its score lies in this range. */
const CORROBORATING = { from: 0.6, to: 1 };
const WEAKEST_CUE = 0.3;
const CLEAR_CUE = 0.6;

/** Any long text resembles some clause somewhere, by chance. One on the subject does so often, or beyond doubt. */
function isOnSubject({ passages }: EncodedDocument, matches: Match[], isNamed: boolean): boolean {
  const relevant = new Set(matches.filter(({ merit }) => merit >= THRESHOLDS.relevant).map(({ passage }) => passage));
  const isUnmistakable = matches.some(({ merit }) => merit >= THRESHOLDS.unmistakable);
  const share = isNamed ? THRESHOLDS.relevantShareIfNamed : THRESHOLDS.relevantShare;
  return isUnmistakable || relevant.size >= passages.length * share;
}

/** For each clause, the passages that fit its elements, the best first. None for a document on another subject. */
export async function findCandidates(
  models: Models,
  document: EncodedDocument,
  catalogue: Reviewable,
  signal?: AbortSignal,
): Promise<Map<string, Candidate[]>> {
  const { elements, clauses } = elementIndex(catalogue);
  const candidates = new Map(clauses.map(({ id }) => [id, [] as Candidate[]]));
  const matches = await scorePassages(models, document, catalogue, signal);
  const available = kindsOf(catalogue);
  const named = nameKinds(document).flatMap((kind) => nearestKind(kind, available) ?? []);
  // Anything may have a manual.
  const isNamed = named.some((kind) => kind !== 'manual');
  if (catalogue.id && !declaredKind(document, catalogue) && !isOnSubject(document, matches, isNamed)) return candidates;

  const kinds = catalogue.checklistFor ? [catalogue.checklistFor.document] : named;
  for (const match of matches) {
    const { clause } = elements[match.element] as IndexedElement;
    const astray = match.passage.isOutline ? -WEIGHTS.strayOutline : 0;
    const expected = clause.documents.some((kind) => kinds.includes(kind)) ? WEIGHTS.kind : astray;
    const score = match.merit + expected + WEIGHTS.topic * match.topic;
    candidates.get(clause.id)?.push({ score, ...match });
  }
  for (const list of candidates.values()) list.sort((a, b) => b.score - a.score);
  return candidates;
}

function corroborationOf(ranked: Candidate[]): number {
  const [, ...further] = ranked.filter(({ passage }, at) => ranked.findIndex((it) => it.passage === passage) === at);
  const { from, to } = CORROBORATING;
  return further.slice(0, 2).reduce((sum, { score }) => sum + Math.max(0, Math.min(to, score) - from) / 2, 0);
}

function supportsOf(text: string, candidates: Candidate[], catalogue: Reviewable): Support[] {
  const { elements } = elementIndex(catalogue);
  const isChecklist = Boolean(catalogue.checklistFor);
  const supports: Support[] = [];
  let standsAlone = false;
  for (const candidate of candidates) {
    const { merit, cue, score, passage } = candidate;
    const indexed = elements[candidate.element] as IndexedElement;
    const isOutline = passage.isOutline && passage.stance === 'affirms' && !isChecklist;
    if (isOutline && cue < WEAKEST_CUE) continue;
    // A checklist's items lie too close together for a faint likeness to tell them apart.
    const allowance = supports.length === 0 && !isChecklist ? THRESHOLDS.firstAllowance : 0;
    if (merit + allowance < (cue >= WEAKEST_CUE ? THRESHOLDS.merit : THRESHOLDS.meritWithoutCue)) continue;
    const stance = weighStance(candidate, indexed);
    if (!stance || (stance === 'denies' && merit < THRESHOLDS.denial)) continue;
    const isPlain = !isOutline && cue >= CLEAR_CUE && candidate.behind === 0 && merit >= THRESHOLDS.plain;
    standsAlone ||= isPlain || stance === 'denies';
    const element = indexed.elementAt;
    const alike = supports.filter((other) => other.element === element && other.quote.stance === stance);
    const firm = !isOutline && merit >= (cue >= CLEAR_CUE ? THRESHOLDS.firm : THRESHOLDS.firmWithoutCue);
    if (alike.filter((other) => other.firm || !firm).length >= KEPT_PER_STANCE) continue;
    supports.push({ element, quote: quotePassage(text, passage, stance), score, firm });
  }
  const best = (supports[0]?.score ?? 0) + WEIGHTS.corroboration * corroborationOf(candidates.slice(0, 20));
  return best >= THRESHOLDS.clause || standsAlone || isChecklist ? supports : [];
}

export function acceptCandidates(text: string, catalogue: Reviewable, candidates: Map<string, Candidate[]>): Evidence {
  const supported = [...candidates].map(([id, list]) => [id, supportsOf(text, list, catalogue)] as const);
  return new Map(supported.filter(([, supports]) => supports.length > 0));
}

/** The quotes that bear on each element of a catalogue. It encodes nothing of the document's. */
export async function findEvidence(
  models: Models,
  document: EncodedDocument,
  catalogue: Reviewable,
  signal?: AbortSignal,
): Promise<Evidence> {
  return acceptCandidates(document.text, catalogue, await findCandidates(models, document, catalogue, signal));
}
