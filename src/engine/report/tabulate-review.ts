import type { Analysis, AnalysisSection, Finding } from '../../contract/documents/analysis.js';
import { type Translate, translator } from '../text/translator.js';
import {
  badge,
  columns,
  coverageTable,
  reviewFacts,
  reviewScores,
  suggestionTable,
  themeTable,
} from './describe-review.js';
import type { Cell, OutlineTable } from './outline.js';
import type { ReportInput } from './report-input.js';
import type { OutlineSheet } from './write-xlsx.js';

const ELEMENT_STATUSES = ['found', 'partly', 'planned', 'contradicted', 'lacking'] as const;

/** The review as sheets to sort and filter: one row for each clause, quote or gap. */
export function tabulateReview(input: ReportInput): OutlineSheet[] {
  const { analysis } = input;
  const t = translator(input.language, 'report');
  const sheet = (key: string, table: OutlineTable): OutlineSheet => ({ name: t(`section.${key}`), ...table });
  const chosen = (key: AnalysisSection, table: OutlineTable): OutlineSheet[] =>
    analysis.sections.includes(key) ? [sheet(key, table)] : [];
  return [
    sheet('summary', summaryTable(t, input)),
    sheet('findings', findingTable(t, analysis)),
    sheet('evidence', evidenceTable(t, analysis.findings)),
    sheet('themes', themeTable(t, analysis)),
    ...chosen('coverage', coverageTable(t, analysis)),
    ...chosen('gaps', gapTable(t, analysis)),
    ...chosen('suggestions', suggestionTable(t, analysis)),
  ];
}

function summaryTable(t: Translate, input: ReportInput): OutlineTable {
  const { analysis } = input;
  const { alignmentSummary, clauseMapping } = analysis;
  const each = (key: string, texts: string[]): Cell[][] => texts.map((text) => [t(`section.${key}`), text]);
  const addressed = t('addressed', { addressed: clauseMapping.addressedCount, total: clauseMapping.totalClauses });
  return {
    columns: columns(t, { item: 30, value: 100 }),
    rows: [
      ...reviewFacts(t, input),
      ...reviewScores(t, analysis).flatMap(({ label, percent, detail }): Cell[][] => [
        [label, { percent }],
        ['', detail],
      ]),
      ...each('summary', [analysis.summary]),
      ...each(
        'notice',
        analysis.notices.map(({ text }) => text),
      ),
      ...each('coverage', analysis.sections.includes('coverage') ? [addressed] : []),
      ...each('strengths', alignmentSummary.strengths),
      ...each('improvements', alignmentSummary.improvements),
      ...each('nextSteps', alignmentSummary.nextSteps),
      ...each('disclaimer', [analysis.disclaimer]),
    ],
  };
}

function findingTable(t: Translate, { findings, themes }: Analysis): OutlineTable {
  const elementColumns = Object.fromEntries(ELEMENT_STATUSES.map((status) => [`element.${status}`, 36]));
  return {
    columns: [
      ...columns(t, { clause: 16, title: 32, verdict: 15, criticality: 13, theme: 24, scored: 14, requirement: 60 }),
      ...columns(t, { onlyIf: 26, ...elementColumns, wording: 60, judgedBy: 18, note: 40 }),
    ],
    rows: findings.map((finding) => [
      finding.clause,
      finding.title,
      badge(t, 'verdict', finding.verdict),
      t(`level.${finding.criticality}`),
      themes.find(({ id }) => id === finding.theme)?.title ?? finding.theme,
      t(finding.scored ? 'yes' : 'no'),
      finding.requirement,
      finding.onlyIf ?? '',
      ...ELEMENT_STATUSES.map((status) => labelsOf(finding.elements.filter((element) => element.status === status))),
      finding.suggestedWording ?? '',
      t(`judge.${finding.judgedBy}`),
      [finding.doubtful && t('doubtful'), ...finding.elements.map(({ reason }) => reason)].filter(Boolean).join('\n'),
    ]),
  };
}

function labelsOf(elements: Finding['elements']): string {
  return elements.map(({ label }) => label).join('\n');
}

function evidenceTable(t: Translate, findings: Finding[]): OutlineTable {
  const severalFiles = findings.some(({ quotes }) => quotes.some(({ file }) => file));
  const widths = { clause: 16, verdict: 15, quote: 60, page: 8, heading: 28, stance: 14, supports: 36, passage: 80 };
  return {
    columns: columns(t, severalFiles ? { ...widths, file: 28 } : widths),
    rows: findings.flatMap(({ clause, verdict, quotes, elements }) =>
      quotes.map((quote, position) => [
        clause,
        badge(t, 'verdict', verdict),
        quote.text.replace(/\s+/g, ' '),
        quote.page ?? '',
        quote.heading ?? '',
        t(`stance.${quote.stance}`),
        labelsOf(elements.filter((element) => element.quotes.includes(position))),
        (quote.before + quote.text + quote.after).replace(/\s+/g, ' '),
        ...(severalFiles ? [quote.file ?? ''] : []),
      ]),
    ),
  };
}

function gapTable(t: Translate, { gapHighlights, findings }: Analysis): OutlineTable {
  return {
    columns: columns(t, { clause: 16, title: 32, criticality: 13, gap: 55, suggestion: 55, wording: 60 }),
    rows: gapHighlights.map((gap) => [
      gap.missingClause,
      gap.clauseTitle,
      badge(t, 'level', gap.criticality),
      gap.description,
      gap.suggestion,
      findings.find(({ clause }) => clause === gap.missingClause)?.suggestedWording ?? '',
    ]),
  };
}
