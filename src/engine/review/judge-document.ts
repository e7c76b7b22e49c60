import type { ReviewProgress } from '../../contract/documents/analysis.js';
import type { DocumentKind } from '../../contract/documents/document-kinds.js';
import { wordsOf } from '../documents/passages/passage-words.js';
import { elementIndex, type IndexedElement } from '../evidence/element-index.js';
import type { EncodedDocument } from '../evidence/encode-document.js';
import { gatherEvidence, type Support } from '../evidence/gather-evidence.js';
import { judgeClaim, type Reading } from '../evidence/judge-claim.js';
import { type JudgedPair, readProposals } from '../evidence/read-proposals.js';
import { kindsOf, type Reviewable, reviewableClauses } from '../evidence/reviewable.js';
import type { Models } from '../models/models.js';
import type { Judgement } from './compose-analysis.js';
import { decideVerdicts } from './decide-verdicts.js';
import { detectKind } from './detect-kind.js';
import type { JudgePair } from './model/check-judgement.js';
import { consultModel } from './model/consult-model.js';
import type { Consultation } from './model/consultation.js';
import { declaredKind, nearestKind } from './name-kind.js';
import { discountMentions } from './passing-mentions.js';

export interface JudgeOptions {
  kind?: DocumentKind;
  consultation?: Consultation;
  signal?: AbortSignal;
  onProgress?: (progress: ReviewProgress) => void;
}

type Judged = Pick<Judgement, 'findings' | 'judge' | 'advice' | 'notices'> & { kind?: DocumentKind };

/** A document of which this share of the passages bears on the standard is about it, however doubtful each reading is. */
const BEARING_SHARE = 1 / 3;

/** Any long text comes near some clause by chance. One on the standard's subject does so often, or beyond doubt. */
function bearsOnStandard({ passages }: EncodedDocument, pairs: readonly JudgedPair[]): boolean {
  const bearing = pairs.filter(({ label }) => label !== 'unrelated');
  const often = new Set(bearing.map(({ passage }) => passage)).size >= passages.length * BEARING_SHARE;
  return often || bearing.some(({ doubtful }) => !doubtful);
}

/** A denial or a broken limit that the judge found stands, whatever a chat model leaves out. */
const isAgainst = ({ label, shortfall }: Support): boolean =>
  label === 'contradicts' || shortfall?.stated !== undefined;

function pairJudge(models: Models, { text }: EncodedDocument, catalogue: Reviewable, signal?: AbortSignal): JudgePair {
  const { elements } = elementIndex(catalogue);
  return async (question, at, passage) => {
    const element = elements.find(
      ({ clause, elementAt }) => clause === question.clause && elementAt === at,
    ) as IndexedElement;
    const inContext = { passage: wordsOf(text, passage), heading: passage.heading };
    const [reading] = await judgeClaim(models, element.claim, [inContext], signal);
    return { ...(reading as Reading), passage, element, aboveFloor: 0 };
  };
}

/** Judges locally, then has a configured model read each clause that matters and has passages to show it. */
export async function judgeDocument(
  models: Models,
  document: EncodedDocument,
  catalogue: Reviewable,
  { kind: chosen, consultation, signal, onProgress }: JudgeOptions,
): Promise<Judged> {
  const { text } = document;
  const pairs = await readProposals(models, document, catalogue, {
    signal,
    onProgress: (done, total) => onProgress?.({ stage: 'judging', done, total }),
  });
  const isOnSubject = chosen || bearsOnStandard(document, pairs) || declaredKind(document, catalogue);
  const read = isOnSubject ? pairs : [];
  const detected = chosen
    ? (nearestKind(chosen, kindsOf(catalogue)) ?? 'manual')
    : detectKind(catalogue, document, gatherEvidence(text, catalogue, read));
  const kind = catalogue.id ? detected : undefined;
  const local = gatherEvidence(text, catalogue, discountMentions(catalogue, document, read, kind));
  const findings = decideVerdicts(catalogue, local, kind);
  const isOffTopic = catalogue.id && !kind;
  // Clauses go to the provider unmasked, and imported ones are the organisation's own text.
  if (!consultation || isOffTopic || catalogue.own) return { kind, findings, judge: 'local', notices: [] };

  const bearing = pairs
    .filter(({ label, doubtful }) => label !== 'unrelated' || doubtful)
    .sort((a, b) => a.chances.unrelated - b.chances.unrelated);
  const asked = reviewableClauses(catalogue)
    .filter((_, at) => findings[at]?.verdict !== 'out_of_scope')
    .map((clause) => ({ clause, candidates: bearing.filter(({ element }) => element.clause === clause) }))
    .filter((question) => question.candidates.length > 0);
  const judge = pairJudge(models, document, catalogue, signal);
  const answers = await consultModel(consultation, { text, judge }, asked, (done, total) =>
    onProgress?.({ stage: 'consulting', done, total }),
  );
  const evidence = new Map(local);
  for (const [id, { supports }] of answers) {
    const isNew = ({ element, quote }: Support): boolean =>
      !supports.some((it) => it.element === element && it.quote.start === quote.start);
    evidence.set(id, [...supports, ...(local.get(id) ?? []).filter(isAgainst).filter(isNew)]);
  }
  const failed = asked.map(({ clause }) => clause.id).filter((id) => !answers.has(id));
  return {
    kind,
    findings: decideVerdicts(catalogue, evidence, kind).map((finding) =>
      answers.has(finding.clause) ? { ...finding, judgedBy: 'model' } : finding,
    ),
    judge: answers.size > 0 ? 'model' : 'local',
    advice: new Map([...answers].flatMap(([id, { advice }]) => (advice ? [[id, advice]] : []))),
    notices:
      failed.length > 0
        ? [{ code: 'model_fallback', values: { count: failed.length, clauses: failed.join(', ') } }]
        : [],
  };
}
