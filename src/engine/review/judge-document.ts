import type { ReviewProgress } from '../../contract/analysis.js';
import type { DocumentKind } from '../../contract/document-kinds.js';
import type { Models } from '../models/models.js';
import type { Judgement } from './compose-analysis.js';
import { decideVerdicts } from './decide-verdicts.js';
import { detectKind } from './detect-kind.js';
import type { EncodedDocument } from './encode-document.js';
import { acceptCandidates, findCandidates } from './find-evidence.js';
import { consultModel } from './model/consult-model.js';
import type { Consultation } from './model/consultation.js';
import { nearestKind } from './name-kind.js';
import { kindsOf, type Reviewable, reviewableClauses } from './reviewable.js';

export interface JudgeOptions {
  kind?: DocumentKind;
  consultation?: Consultation;
  signal?: AbortSignal;
  onProgress?: (progress: ReviewProgress) => void;
}

type Judged = Pick<Judgement, 'findings' | 'judge' | 'advice' | 'notices'> & { kind?: DocumentKind };

/** Judges locally, then lets a configured model overrule each clause that matters and has passages to show it. */
export async function judgeDocument(
  models: Models,
  document: EncodedDocument,
  catalogue: Reviewable,
  { kind: chosen, consultation, signal, onProgress }: JudgeOptions,
): Promise<Judged> {
  const { text } = document;
  const candidates = await findCandidates(models, document, catalogue, signal);
  const local = acceptCandidates(text, catalogue, candidates);
  const detected = chosen
    ? (nearestKind(chosen, kindsOf(catalogue)) ?? 'manual')
    : detectKind(catalogue, document, local);
  const kind = catalogue.id ? detected : undefined;
  const findings = decideVerdicts(catalogue, local, kind);
  const judged: Judged = { kind, findings, judge: 'local', notices: [] };
  const isOffTopic = catalogue.id && !kind;
  // Clauses go to the provider unmasked, and imported ones are the organisation's own text.
  if (!consultation || isOffTopic || catalogue.own) return judged;

  const asked = reviewableClauses(catalogue)
    .filter((_, at) => findings[at]?.verdict !== 'out_of_scope')
    .map((clause) => ({ clause, candidates: candidates.get(clause.id) ?? [] }))
    .filter((question) => question.candidates.length > 0);
  const answers = await consultModel(consultation, { text, local }, asked, (done, total) =>
    onProgress?.({ stage: 'consulting', done, total }),
  );
  const evidence = new Map([...local, ...[...answers].map(([id, { supports }]) => [id, supports] as const)]);
  const failed = asked.map(({ clause }) => clause.id).filter((id) => !answers.has(id));
  return {
    kind,
    findings: decideVerdicts(catalogue, evidence, kind).map((finding) =>
      answers.has(finding.clause) ? { ...finding, judgedBy: 'model' } : finding,
    ),
    judge: answers.size > 0 ? 'model' : judged.judge,
    advice: new Map([...answers].flatMap(([id, { advice }]) => (advice ? [[id, advice]] : []))),
    notices:
      failed.length > 0
        ? [{ code: 'model_fallback', values: { count: failed.length, clauses: failed.join(', ') } }]
        : [],
  };
}
