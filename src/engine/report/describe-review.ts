import type { Analysis, Criticality, ElementFinding, Strength, Verdict } from '../../contract/documents/analysis.js';
import { LANGUAGE_NAMES } from '../../contract/languages.js';
import type { Translate } from '../text/translator.js';
import { formatMoment } from './format-text.js';
import type { Badge, OutlineTable, OutlineTone } from './outline.js';
import type { ReportInput } from './report-input.js';

interface Statuses {
  verdict: Verdict;
  element: ElementFinding['status'];
  strength: Strength;
  level: Criticality;
}

const TONES: { [Scale in keyof Statuses]: Record<Statuses[Scale], OutlineTone> } = {
  verdict: { met: 'good', partial: 'warning', contradicted: 'bad', missing: 'bad', out_of_scope: 'neutral' },
  element: { found: 'good', partly: 'warning', planned: 'warning', contradicted: 'bad', lacking: 'neutral' },
  strength: {
    excellent: 'good',
    strong: 'good',
    good: 'good',
    fair: 'warning',
    partial: 'warning',
    weak: 'bad',
    poor: 'bad',
  },
  level: { critical: 'bad', high: 'bad', medium: 'warning', moderate: 'warning', low: 'neutral' },
};

export function badge<Scale extends keyof Statuses>(t: Translate, scale: Scale, status: Statuses[Scale]): Badge {
  return { text: t(`${scale}.${status}`), tone: TONES[scale][status] };
}

/** Columns from their keys under `column`, each with its width. */
export function columns(t: Translate, widths: Record<string, number>): OutlineTable['columns'] {
  return Object.entries(widths).map(([key, width]) => ({ title: t(key.includes('.') ? key : `column.${key}`), width }));
}

export function reviewFacts(t: Translate, input: ReportInput): [label: string, value: string][] {
  const { standard, document, documentKind, objective, method } = input.analysis;
  const edition = standard.edition && !input.standardName.includes(standard.edition) ? ` (${standard.edition})` : '';
  return Object.entries({
    document: input.documentName,
    standard: input.standardName + edition,
    reviewed: formatMoment(new Date(input.timestamp), input.language),
    objective: t(`objective.${objective}`),
    kind: documentKind.id
      ? t(`kindChosenBy.${documentKind.chosenBy}`, { kind: documentKind.label })
      : documentKind.label,
    pages: String(document.pages),
    language: LANGUAGE_NAMES[document.language],
    ocrPages: document.ocrPages.join(', '),
    unreadPages: document.unreadPages.join(', '),
    method: method.description,
  })
    .filter(([, value]) => value)
    .map(([key, value]) => [t(`facts.${key}`), value]);
}

export function reviewScores(t: Translate, analysis: Analysis): { label: string; percent: number; detail: string }[] {
  const { score, wholeStandard, alignmentSummary } = analysis;
  const overall = { label: t('section.overall'), percent: alignmentSummary.overallScore, detail: t('tally', score) };
  if (wholeStandard.total === score.total) return [overall];
  return [
    overall,
    { label: t('section.wholeStandard'), percent: wholeStandard.percent, detail: t('tally', wholeStandard) },
  ];
}

export function themeTable(t: Translate, { themes }: Analysis): OutlineTable {
  const verdicts = { 'verdict.met': 10, 'verdict.partial': 11, 'verdict.contradicted': 21, 'verdict.missing': 12 };
  return {
    columns: columns(t, { theme: 34, share: 17, total: 12, ...verdicts, 'verdict.out_of_scope': 12 }),
    rows: themes.map(({ title, percent, total, met, partial, contradicted, missing, outOfScope }) => {
      return [title, { percent }, total, met, partial, contradicted, missing, outOfScope];
    }),
  };
}

export function coverageTable(t: Translate, { clauseMapping }: Analysis): OutlineTable {
  return {
    columns: columns(t, { clause: 18, title: 32, strength: 15, coverage: 55 }),
    rows: clauseMapping.addressedClauses.map(({ clauseNumber, clauseTitle, strength, coverage }) => {
      return [clauseNumber, clauseTitle, badge(t, 'strength', strength), coverage];
    }),
  };
}

export function suggestionTable(t: Translate, { guidedSuggestions }: Analysis): OutlineTable {
  return {
    columns: columns(t, { area: 30, priority: 14, recommendation: 76 }),
    rows: guidedSuggestions.map(({ area, priority, recommendation }) => [
      area,
      badge(t, 'level', priority),
      recommendation,
    ]),
  };
}
