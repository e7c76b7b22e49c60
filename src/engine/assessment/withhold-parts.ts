import {
  type AssessedClause,
  type Assessment,
  PACK_PARTS,
  type PackPart,
  UNCONFIRMED,
} from '../../contract/compliance/assessments.js';
import { readinessOf } from './measure-readiness.js';

const NO_ADVICE = { elements: [], fix: undefined, suggestedWording: undefined } satisfies Partial<AssessedClause>;

/** Only the quotes that support it are left. */
function withoutVerdict(clause: AssessedClause): AssessedClause {
  const stating = clause.elements.flatMap(({ status, quotes }) => (status === 'lacking' ? [] : quotes));
  return {
    ...clause,
    ...NO_ADVICE,
    status: UNCONFIRMED,
    verdict: undefined,
    doubtful: undefined,
    basis: undefined,
    quotes: clause.quotes.filter(({ stance }, at) => stance === 'affirms' && stating.includes(at)),
  };
}

/** An assessment as an outsider who is given these parts may read it. The pack and the auditor's screen both show this. */
export function withholdParts(assessment: Assessment, parts: readonly PackPart[]): Assessment {
  const [hasGaps, hasUnconfirmed] = [parts.includes('gaps'), parts.includes('unconfirmed')];
  const clauses = assessment.clauses.map((whole): AssessedClause => {
    const clause = whole.decision || hasUnconfirmed ? whole : withoutVerdict(whole);
    const isGap = clause.status !== 'met' || clause.verdict !== 'met';
    return {
      ...clause,
      ...(!hasGaps && { tasks: [], ...(isGap && NO_ADVICE) }),
      // Another assessment's verdicts are for its own choice to show.
      leads: clause.leads.map((lead) => ({ ...lead, status: undefined })),
    };
  });
  const cited = new Set(clauses.flatMap(({ quotes }) => quotes.map(({ versionId }) => versionId)));
  return {
    ...assessment,
    clauses,
    readiness: readinessOf(clauses),
    themes: assessment.themes.map(({ id, title }) => ({
      ...{ id, title },
      ...readinessOf(clauses.filter(({ theme }) => theme === id)),
    })),
    documents: assessment.documents.map((it) => ({ ...it, cited: it.cited && cited.has(it.versionId) })),
    history: hasGaps && hasUnconfirmed ? assessment.history : [],
    withheld: PACK_PARTS.filter((part) => !parts.includes(part)),
  };
}
