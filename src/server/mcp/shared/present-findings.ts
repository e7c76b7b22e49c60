import { type Analysis, CRITICALITIES, type Finding, type Verdict } from '../../../contract/documents/analysis.js';
import { pageOf } from './inputs.js';

export const byCriticality = (a: Finding, b: Finding): number =>
  CRITICALITIES.indexOf(a.criticality) - CRITICALITIES.indexOf(b.criticality);

export function presentFinding({ clause, title, criticality, verdict, doubtful, onlyIf, elements, quotes }: Finding) {
  return {
    clause,
    title,
    criticality,
    verdict,
    doubtful,
    onlyIf,
    lacking: elements.flatMap(({ label, status, reason }) => (status === 'found' ? [] : { label, status, reason })),
    quotes: quotes.map(({ text, file, page, heading, lead, stance }) => ({ text, file, page, heading, lead, stance })),
  };
}

/** The score, and a page of the clauses that count towards it or that the text speaks of, the most critical first. */
export function presentAnalysis(analysis: Analysis, choice: { verdicts?: Verdict[]; offset: number; limit: number }) {
  const { standard, summary, score, notices, disclaimer, findings } = analysis;
  const chosen = findings.filter(
    ({ verdict, scored, quotes }) => choice.verdicts?.includes(verdict) ?? (scored || quotes.length > 0),
  );
  const { items, ...paging } = pageOf(chosen.sort(byCriticality), choice);
  return {
    standard: standard.name,
    summary,
    score,
    notices: notices.map(({ text }) => text),
    disclaimer,
    ...paging,
    findings: items.map((finding) => ({ ...presentFinding(finding), scored: finding.scored })),
  };
}
