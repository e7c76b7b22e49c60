import type { AssessmentSummary } from '../../contract/compliance/assessments.js';
import type { Finding } from '../../contract/documents/analysis.js';
import type { Language } from '../../contract/languages.js';
import type { Results } from '../../engine/answer/own-work.js';
import { analyseLibrary } from '../../engine/assessment/analyse-library.js';
import type { LibraryFinding } from '../../engine/assessment/judge-library.js';
import { standingOf } from '../../engine/assessment/measure-readiness.js';
import { translateFindings } from '../../engine/review/translate-findings.js';
import { translator } from '../../engine/text/translator.js';
import { readVersions } from '../library/read-versions.js';
import { can } from '../platform/access/can.js';
import type { Platform } from '../platform/platform.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../sources/engine-for.js';
import { listAssessments } from './list-assessments.js';
import { openAssessment } from './open-assessment.js';
import { citedVersions } from './present-assessment.js';
import { readDecisions } from './read-decisions.js';
import type { DecisionBody } from './tables.js';

/** A person's word replaces the machine's, and with it whatever the machine said against that word. */
function applyDecision(finding: LibraryFinding, decision?: DecisionBody): LibraryFinding {
  if (!decision) return finding;
  const { status, scored } = standingOf(finding, decision);
  const decided = { ...finding, scored, doubtful: undefined };
  if (status === 'not_applicable' || status === finding.verdict) return decided;
  return { ...decided, verdict: status, ...(status === 'met' && { elements: [], suggestedWording: undefined }) };
}

function setAside(finding: LibraryFinding): Finding {
  return { ...finding, verdict: 'out_of_scope', elements: [], quotes: [], suggestedWording: undefined };
}

function explainPercent(
  { framework, readiness, running }: AssessmentSummary,
  clauses: number,
  language: Language,
): string {
  const t = translator(language, 'assessment');
  const conditional = clauses - readiness.total - readiness.notApplicable;
  const values = { ...readiness, conditional, standard: framework.name };
  return [
    t('summary.percent', values),
    readiness.decided > 0 && t('summary.decided', values),
    conditional > 0 && t('summary.conditional', values),
    running && t('summary.running'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The assessment whose run ended last, in the shape of one document's review, for the chat to answer from. */
export async function readLatestResults(
  platform: Platform,
  tx: TenantReader,
  frameworks: readonly string[],
  language: Language,
): Promise<Results | undefined> {
  if (!can(tx.scope, 'assessment.readWhole')) return undefined;
  const [latest] = (await listAssessments(tx, await readKnowledge(platform, tx)))
    .filter(({ assessedAt, framework }) => assessedAt && (frameworks.length === 0 || frameworks.includes(framework.id)))
    .sort((a, b) => String(b.assessedAt).localeCompare(String(a.assessedAt)));
  if (!latest) return undefined;
  const opened = await openAssessment(platform, tx, latest.id);
  const { catalogue, result } = opened;
  const { findings = [], versionIds = [] } = result ?? {};
  const decisions = await readDecisions(tx, opened);
  const judged = (await readVersions(tx)).filter(({ id }) => versionIds.includes(id));

  const decided = findings.map((finding) => applyDecision(finding, decisions.get(finding.clause)));
  const applicable = decided.filter(({ clause }) => decisions.get(clause)?.status !== 'not_applicable');
  const documents = judged.flatMap(({ fileName, facts }) => (facts ? { ...facts, file: fileName } : []));
  const analysis = analyseLibrary(catalogue, applicable, documents, language);
  const analysed = new Map(analysis.findings.map((finding) => [finding.clause, finding]));
  const cited = citedVersions(applicable);
  return {
    documentName: translator(language, 'assessment')('name', { standard: catalogue.name }),
    analysis: {
      ...analysis,
      findings: translateFindings(catalogue, decided, language).map((it) => analysed.get(it.clause) ?? setAside(it)),
      summary: explainPercent(latest, findings.length, language),
    },
    documentIds: [...new Set(judged.filter(({ id }) => cited.has(id)).map(({ documentId }) => documentId))],
  };
}
