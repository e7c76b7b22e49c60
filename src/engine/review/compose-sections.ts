import type { Analysis, AnalysisSection, Finding, ReviewObjective } from '../../contract/documents/analysis.js';
import type { Translate } from '../text/translator.js';
import { describeAddressed, describeGap, gapCriticality, labelsOf, orderGaps } from './describe-findings.js';
import { tallyFindings } from './tally-findings.js';

type Sections = Pick<
  Analysis,
  'alignmentSummary' | 'clauseMapping' | 'gapHighlights' | 'guidedSuggestions' | 'sections' | 'findings'
>;

/** What to do about a clause, and the records that would show it done. */
export type Advise = (finding: Finding) => { fix: string; records: string[] };

const SECTIONS: Record<ReviewObjective, AnalysisSection[]> = {
  overall: ['strengths', 'improvements', 'nextSteps', 'coverage'],
  'gap-analysis': ['coverage', 'gaps'],
  'gap-improvements': ['improvements', 'nextSteps', 'gaps', 'suggestions'],
  all: ['strengths', 'improvements', 'nextSteps', 'coverage', 'gaps', 'suggestions'],
};
const PRIORITIES = { critical: 'high', high: 'high', medium: 'medium', moderate: 'medium', low: 'low' } as const;
const SUMMARY_ITEMS = 5;
const NEXT_STEPS = 3;
const SUGGESTIONS = 12;

const nameOf = ({ clause, title }: Finding): string => `${clause} ${title}`;

function strengthsOf(addressed: Finding[], t: Translate): string[] {
  const found = ({ elements }: Finding): number => elements.filter(({ status }) => status === 'found').length;
  const rank = (finding: Finding): number =>
    Number(finding.scored) * 20 + Number(finding.verdict === 'met') * 10 + found(finding);
  return addressed
    .filter((finding) => found(finding) * 2 >= finding.elements.length)
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, SUMMARY_ITEMS)
    .map((finding) => {
      const page = finding.quotes.find(({ stance }) => stance === 'affirms')?.page;
      return t(page ? 'strength' : 'strengthUnpaged', {
        clause: nameOf(finding),
        elements: labelsOf(finding, 'found', t),
        page,
      });
    });
}

function nextStepsOf(gaps: Finding[], addressed: Finding[], advise: Advise, t: Translate): string[] {
  const steps = gaps.slice(0, NEXT_STEPS).map((gap) => t('step.fix', { clause: gap.clause, fix: advise(gap).fix }));
  const proven = addressed.find((finding) => finding.scored && advise(finding).records.length > 0);
  if (!proven) return steps;
  return [...steps, t('step.records', { clause: proven.clause, records: advise(proven).records.join(t('separator')) })];
}

function recommend(gap: Finding, advise: Advise, t: Translate): Analysis['guidedSuggestions'][number] {
  const { records } = advise(gap);
  const recommendation = [
    t(`recommend.${gap.verdict}`),
    gap.suggestedWording && t('recommend.wording', { wording: gap.suggestedWording }),
    records.length > 0 && t('recommend.records', { records: records.join(t('separator')) }),
  ];
  const priority = PRIORITIES[gapCriticality(gap)];
  return { area: nameOf(gap), priority, recommendation: recommendation.filter(Boolean).join(' ') };
}

/** The specification's sections, computed from the verdicts and filled as far as the objective asks. */
export function composeSections(
  findings: Finding[],
  objective: ReviewObjective,
  advise: Advise,
  t: Translate,
): Sections {
  const sections = SECTIONS[objective];
  const only = <Item>(section: AnalysisSection, items: Item[]): Item[] => (sections.includes(section) ? items : []);
  const addressed = findings.filter(({ verdict }) => verdict === 'met' || verdict === 'partial');
  const gaps = orderGaps(findings);
  const improvements = gaps
    .slice(0, SUMMARY_ITEMS)
    .map((gap) => t('improvement', { clause: nameOf(gap), description: describeGap(gap, t) }));
  const gapHighlights = gaps.map((gap) => ({
    missingClause: gap.clause,
    clauseTitle: gap.title,
    criticality: gapCriticality(gap),
    description: describeGap(gap, t),
    suggestion: advise(gap).fix,
  }));

  return {
    alignmentSummary: {
      overallScore: tallyFindings(findings.filter(({ scored }) => scored)).percent,
      strengths: only('strengths', strengthsOf(addressed, t)),
      improvements: only('improvements', improvements),
      nextSteps: only('nextSteps', nextStepsOf(gaps, addressed, advise, t)),
    },
    clauseMapping: {
      totalClauses: findings.filter((finding) => finding.scored || addressed.includes(finding)).length,
      addressedCount: addressed.length,
      addressedClauses: only('coverage', addressed).map((finding) => describeAddressed(finding, t)),
    },
    gapHighlights: only('gaps', gapHighlights),
    guidedSuggestions: only('suggestions', gaps.slice(0, SUGGESTIONS)).map((gap) => recommend(gap, advise, t)),
    sections,
    findings: sections.includes('gaps') ? findings : findings.map(({ suggestedWording, ...finding }) => finding),
  };
}
