import type { Analysis, AnalysisSection, Finding, Quote } from '../../contract/documents/analysis.js';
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
import type { Outline, OutlinePart, OutlineTable } from './outline.js';
import type { ReportInput } from './report-input.js';

/** The review as it is printed, in HTML and in Word. */
export function outlineReview(input: ReportInput): Outline {
  const { analysis, language } = input;
  const t = translator(language, 'report');
  const { strengths, improvements, nextSteps } = analysis.alignmentSummary;
  const { addressedCount, totalClauses } = analysis.clauseMapping;

  const section = (key: string, parts: OutlinePart[]): OutlinePart[] =>
    parts.length > 0 ? [{ type: 'heading', level: 2, text: t(`section.${key}`) }, ...parts] : [];
  const chosen = (key: AnalysisSection, parts: OutlinePart[]): OutlinePart[] =>
    analysis.sections.includes(key) ? section(key, parts.length > 0 ? parts : [muted(t('none'))]) : [];
  const list = (items: string[], ordered = false): OutlinePart[] =>
    items.length > 0 ? [{ type: 'list', items, ordered }] : [];
  const table = (content: OutlineTable): OutlinePart[] =>
    content.rows.length > 0 ? [{ type: 'table', ...content }] : [];

  const inScope = analysis.findings.filter(({ verdict }) => verdict !== 'out_of_scope');
  const outOfScope = analysis.findings.filter(({ verdict }) => verdict === 'out_of_scope');
  const parts: OutlinePart[] = [
    { type: 'scores', scores: reviewScores(t, analysis) },
    { type: 'paragraph', text: analysis.summary },
    ...analysis.notices.map(({ text }): OutlinePart => ({ type: 'paragraph', text, style: 'notice' })),
    { type: 'facts', facts: reviewFacts(t, input) },
    ...chosen('strengths', list(strengths)),
    ...chosen('improvements', list(improvements)),
    ...chosen('nextSteps', list(nextSteps, true)),
    ...section('themes', table(themeTable(t, analysis))),
    ...chosen('coverage', [
      muted(t('addressed', { addressed: addressedCount, total: totalClauses })),
      ...table(coverageTable(t, analysis)),
    ]),
    ...chosen('gaps', gapParts(t, analysis)),
    ...chosen('suggestions', table(suggestionTable(t, analysis))),
    ...section(
      'findings',
      inScope.flatMap((finding) => findingParts(t, finding, analysis)),
    ),
    ...section(
      'outOfScope',
      table({
        columns: columns(t, { clause: 18, title: 102 }),
        rows: outOfScope.map(({ clause, title }) => [clause, title]),
      }),
    ),
    ...section('disclaimer', [muted(analysis.disclaimer)]),
  ];
  return { title: t('title'), subtitle: input.documentName, footer: t('madeBy'), language, parts };
}

function muted(text: string): OutlinePart {
  return { type: 'paragraph', text, style: 'muted' };
}

function labelled(label: string, text: string | undefined): OutlinePart[] {
  return text ? [{ type: 'paragraph', label, text }] : [];
}

function gapParts(t: Translate, { gapHighlights, findings }: Analysis): OutlinePart[] {
  return gapHighlights.flatMap((gap): OutlinePart[] => [
    {
      type: 'heading',
      level: 3,
      text: `${gap.missingClause} ${gap.clauseTitle}`,
      badge: badge(t, 'level', gap.criticality),
    },
    { type: 'paragraph', text: gap.description },
    ...labelled(t('column.suggestion'), gap.suggestion),
    ...labelled(t('column.wording'), findings.find(({ clause }) => clause === gap.missingClause)?.suggestedWording),
  ]);
}

function findingParts(t: Translate, finding: Finding, { themes, gapHighlights }: Analysis): OutlinePart[] {
  const details = [
    themes.find(({ id }) => id === finding.theme)?.title,
    `${t('column.criticality')}: ${t(`level.${finding.criticality}`)}`,
    !finding.scored && `${t('column.scored')}: ${t('no')}`,
    finding.doubtful && t('doubtful'),
    finding.judgedBy === 'model' && `${t('column.judgedBy')}: ${t('judge.model')}`,
  ];
  const items = finding.elements.map(({ label, status, reason, quotes }) => ({
    status: badge(t, 'element', status),
    text: [label, ...quotes.map((position) => `[${position + 1}]`), reason ?? ''].join(' ').trim(),
  }));
  const wordedAbove = gapHighlights.some(({ missingClause }) => missingClause === finding.clause);
  return [
    {
      type: 'heading',
      level: 3,
      text: `${finding.clause} ${finding.title}`,
      badge: badge(t, 'verdict', finding.verdict),
    },
    muted(details.filter(Boolean).join(' · ')),
    { type: 'paragraph', text: finding.requirement },
    ...labelled(t('column.onlyIf'), finding.onlyIf),
    ...(items.length > 0 ? [{ type: 'checklist', items } as const] : []),
    ...finding.quotes.map((quote, position) => quotePart(t, quote, position)),
    ...labelled(t('column.wording'), wordedAbove ? undefined : finding.suggestedWording),
  ];
}

function quotePart(t: Translate, { text, file, page, heading, lead, stance }: Quote, position: number): OutlinePart {
  const source = [file, page && t('page', { page }), heading, lead, stance !== 'affirms' && t(`stance.${stance}`)];
  return {
    type: 'quote',
    text: text.replace(/\s+/g, ' '),
    source: `[${position + 1}] ${source.filter(Boolean).join(' · ')}`,
  };
}
