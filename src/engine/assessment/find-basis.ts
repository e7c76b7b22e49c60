import type { AssessedClause } from '../../contract/compliance/assessments.js';

/** A clause rests on approved documents if each element that is stated at all is stated in one of them. */
export function findBasis(
  { status, elements, quotes }: AssessedClause,
  approved: ReadonlySet<string>,
): AssessedClause['basis'] {
  if (status !== 'met' && status !== 'partial') return undefined;
  const affirming = (some: AssessedClause['quotes']) => some.filter(({ stance }) => stance === 'affirms');
  const byElement = elements
    .filter((element) => element.status !== 'lacking')
    .map((element) => affirming(quotes.filter((_, at) => element.quotes.includes(at))));
  const supports = (byElement.length > 0 ? byElement : [affirming(quotes)]).filter(({ length }) => length > 0);
  if (supports.length === 0) return undefined;
  return supports.every((some) => some.some(({ versionId }) => approved.has(versionId))) ? 'approved' : 'draft';
}
