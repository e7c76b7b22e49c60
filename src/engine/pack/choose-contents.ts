import type { AssessedClause, Assessment, PackPart } from '../../contract/compliance/assessments.js';
import type { OperatingRecord } from '../../contract/compliance/records.js';

export function partOf({ source }: OperatingRecord): PackPart {
  if (!source) return 'records';
  return source === 'minutes' ? source : 'registers';
}

/** Takes out of an assessment the words that a pack of these parts must not hold. Its figures stay as they are. */
export function chooseContents(assessment: Assessment, parts: readonly PackPart[]): Assessment {
  const [hasGaps, hasUnconfirmed] = [parts.includes('gaps'), parts.includes('unconfirmed')];
  const clauses = assessment.clauses.map((clause): AssessedClause => {
    const isWithheld = !clause.decision && !hasUnconfirmed;
    const reduced = isWithheld || (!hasGaps && clause.status !== 'met');
    // An element points at its quotes by position, so these go together.
    const stating = clause.elements.flatMap(({ status, quotes }) => (status === 'lacking' ? [] : quotes));
    const quotes = clause.quotes.filter(({ stance }, at) => stance === 'affirms' && stating.includes(at));
    return {
      ...clause,
      ...(reduced && { elements: [], fix: undefined }),
      ...(isWithheld && { quotes }),
      ...(!hasGaps && { tasks: [] }),
    };
  });
  const cited = new Set(clauses.flatMap(({ quotes }) => quotes.map(({ versionId }) => versionId)));
  return {
    ...assessment,
    clauses,
    documents: assessment.documents.map((it) => ({ ...it, cited: it.cited && cited.has(it.versionId) })),
    history: hasGaps && hasUnconfirmed ? assessment.history : [],
  };
}
