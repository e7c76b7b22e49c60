import {
  type Analysis,
  CRITICALITIES,
  type ElementFinding,
  type Finding,
  type Strength,
} from '../../contract/documents/analysis.js';
import type { Translate } from '../text/translator.js';

type Gap = Analysis['gapHighlights'][number];
type Addressed = Analysis['clauseMapping']['addressedClauses'][number];

/** The least share of its elements that earns a clause each strength. */
const STRENGTH_SHARES: [number, Strength][] = [
  [0.75, 'good'],
  [0.6, 'fair'],
  [0.5, 'partial'],
  [0.01, 'weak'],
];
export const SHORT_OF_FOUND: ElementFinding['status'][] = ['contradicted', 'partly', 'planned', 'lacking'];
const GAP_ORDER = ['contradicted', 'missing', 'partial'];

export function labelsOf({ elements }: Finding, status: ElementFinding['status'], t: Translate): string {
  const labels = elements.filter((element) => element.status === status).map(({ label }) => label);
  return labels.join(t('separator'));
}

export function strengthOf({ elements, quotes }: Finding): Strength {
  const share = elements.filter(({ status }) => status === 'found').length / elements.length;
  if (share === 1) return quotes.length > 1 ? 'excellent' : 'strong';
  return STRENGTH_SHARES.find(([least]) => share >= least)?.[1] ?? 'poor';
}

/** A sentence for each of the statuses that some element has, and for each figure or blank that fell short. */
export function describeElements(finding: Finding, statuses: ElementFinding['status'][], t: Translate): string[] {
  return statuses.flatMap((status) => {
    const elements = labelsOf(finding, status, t);
    const reasons = finding.elements.flatMap((element) => (element.status === status && element.reason) || []);
    return elements ? [t(`elements.${status}`, { elements }), ...new Set(reasons)] : [];
  });
}

export function describeAddressed(finding: Finding, t: Translate): Addressed {
  const sentences = describeElements(finding, ['found', 'partly', 'planned', 'lacking'], t);
  const coverage = [...(finding.doubtful ? [t('gap.doubtful')] : []), ...sentences].join(' ');
  return { clauseNumber: finding.clause, clauseTitle: finding.title, strength: strengthOf(finding), coverage };
}

/** Silence on a duty that may not apply is worth a look, and no more. */
const mayNotApply = ({ verdict, scored }: Finding): boolean => verdict === 'missing' && !scored;

export function gapCriticality(finding: Finding): Gap['criticality'] {
  return mayNotApply(finding) ? 'low' : finding.criticality;
}

/** What this document should put right, the most critical first. A contradiction counts wherever it stands. */
export function orderGaps(findings: Finding[]): Finding[] {
  const rank = (finding: Finding): number =>
    CRITICALITIES.indexOf(gapCriticality(finding)) * 10 +
    (mayNotApply(finding) ? 5 : GAP_ORDER.indexOf(finding.verdict));
  return findings
    .filter(({ verdict, scored }) => (verdict === 'partial' ? scored : GAP_ORDER.includes(verdict)))
    .sort((a, b) => rank(a) - rank(b));
}

export function describeGap(finding: Finding, t: Translate): string {
  const denial = finding.quotes.find(({ stance }) => stance === 'denies');
  return [
    finding.doubtful && t('gap.doubtful'),
    finding.quotes.length === 0 && t('gap.missing'),
    denial &&
      t(denial.page ? 'gap.denied' : 'gap.deniedUnpaged', {
        quote: denial.text.replace(/\s+/g, ' '),
        page: denial.page,
      }),
    ...describeElements(finding, SHORT_OF_FOUND, t),
    finding.onlyIf && !finding.scored && t('gap.onlyIf', { condition: finding.onlyIf }),
  ]
    .filter(Boolean)
    .join(' ');
}
