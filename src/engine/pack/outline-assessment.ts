import type { AssessedClause } from '../../contract/compliance/assessments.js';
import { badge } from '../report/describe-review.js';
import { cellText } from '../report/format-text.js';
import type { Outline, OutlinePart, OutlineTable } from '../report/outline.js';
import {
  assessmentFacts,
  assessmentNotices,
  assessmentScores,
  documentTable,
  readingGuide,
  recordTable,
  showsReadiness,
} from './describe-assessment.js';
import {
  basisOf,
  dayOf,
  describeDecision,
  describeLack,
  describeOperation,
  gapsOf,
  sourceOf,
  statusBadge,
} from './describe-clause.js';
import { columnsOf, type ExportContext } from './export-context.js';
import { criticalityBadge, taskTable } from './tabulate-gaps.js';

const RUNS_SHOWN = 20;

const titleOf = ({ clause, title }: AssessedClause): string => `${clause} ${title}`;

function themeTable(context: ExportContext): OutlineTable {
  const good = { 'report.theme': 30, status: 19, 'report.verdict.met': 13, 'report.verdict.partial': 13 };
  const bad = { 'report.verdict.contradicted': 19, 'report.verdict.missing': 13 };
  return {
    columns: columnsOf(context, { ...good, ...bad, operating: 16 }),
    rows: context.assessment.themes.map(({ title, percent, total, met, partial, contradicted, missing, operating }) => {
      return [title, total > 0 ? { percent } : '–', met, partial, contradicted, missing, operating];
    }),
  };
}

function decisionTable(context: ExportContext, excluded: boolean): OutlineTable {
  const { assessment, report } = context;
  return {
    columns: columnsOf(context, { 'report.clause': 32, status: 19, machine: 17, decision: 54 }),
    rows: assessment.clauses
      .filter(({ decision, status }) => decision && (status === 'not_applicable') === excluded)
      .map((clause) => [
        titleOf(clause),
        statusBadge(context, clause),
        report(`verdict.${clause.verdict}`),
        describeDecision(context, clause),
      ]),
  };
}

function gapTable(context: ExportContext): OutlineTable {
  return {
    columns: columnsOf(context, { 'report.clause': 34, 'report.criticality': 17, status: 20, basis: 19, lacking: 38 }),
    rows: gapsOf(context).map((clause) => [
      titleOf(clause),
      criticalityBadge(context, clause),
      statusBadge(context, clause),
      basisOf(context, clause),
      describeLack(context, clause),
    ]),
  };
}

function historyTable(context: ExportContext): OutlineTable {
  return {
    columns: columnsOf(context, { date: 16, cause: 40, status: 20, better: 20, worse: 20 }),
    rows: context.assessment.history.slice(-RUNS_SHOWN).map(({ at, cause, percent, moves }) => {
      const better = moves.filter((move) => move.better).length;
      return [dayOf(at), context.t(`cause.${cause}`), { percent }, better, moves.length - better];
    }),
  };
}

function clauseParts(context: ExportContext, clause: AssessedClause): OutlinePart[] {
  const { t, report, language } = context;
  const labelled = (label: string, text?: string | false): OutlinePart[] =>
    text ? [{ type: 'paragraph', label, text }] : [];
  const standing = [
    clause.verdict && `${t('column.basis')}: ${cellText(basisOf(context, clause), language)}`,
    clause.decision && `${t('column.machine')}: ${report(`verdict.${clause.verdict}`)}`,
    clause.verdict && !clause.scored && `${report('column.scored')}: ${report('no')}`,
  ];
  const items = clause.elements.map(({ label, status, quotes }) => ({
    status: badge(report, 'element', status),
    text: [label, ...quotes.map((at) => `[${at + 1}]`)].join(' '),
  }));
  const quotes = clause.quotes.map((quote, at): OutlinePart => {
    const stance = quote.stance !== 'affirms' && report(`stance.${quote.stance}`);
    const source = [
      sourceOf(context, quote),
      quote.page && report('page', { page: quote.page }),
      quote.heading,
      quote.lead,
      stance,
    ];
    const text = quote.text.replace(/\s+/g, ' ');
    return { type: 'quote', text, source: `[${at + 1}] ${source.filter(Boolean).join(' · ')}` };
  });
  return [
    { type: 'heading', level: 3, text: titleOf(clause), badge: statusBadge(context, clause) },
    ...(standing.some(Boolean)
      ? [{ type: 'paragraph', text: standing.filter(Boolean).join(' · '), style: 'muted' } as const]
      : []),
    { type: 'paragraph', text: clause.requirement },
    ...labelled(report('column.onlyIf'), clause.onlyIf),
    ...labelled(t('column.decision'), describeDecision(context, clause)),
    ...labelled(t('column.operating'), describeOperation(context, clause)),
    ...labelled(report('column.suggestion'), !['met', 'not_applicable'].includes(clause.status) && clause.fix),
    ...(items.length > 0 ? [{ type: 'checklist', items } as const] : []),
    ...quotes,
  ];
}

/** The assessment as it is printed: the standing first, then what people decided, the gaps, and each clause's quotes. */
export function outlineAssessment(context: ExportContext): Outline {
  const { assessment, organizationName = '', language, t, report } = context;
  const section = (text: string, parts: OutlinePart[]): OutlinePart[] =>
    parts.length > 0 ? [{ type: 'heading', level: 2, text }, ...parts] : [];
  const table = (key: string, content: OutlineTable): OutlinePart[] =>
    section(t(`section.${key}`), content.rows.length > 0 ? [{ type: 'table', ...content }] : []);

  const parts: OutlinePart[] = [
    { type: 'scores', scores: assessmentScores(context) },
    ...assessmentNotices(context).map((text): OutlinePart => ({ type: 'paragraph', text, style: 'notice' })),
    { type: 'facts', facts: assessmentFacts(context) },
    ...section(t('section.reading'), [
      { type: 'list', items: readingGuide(context) },
      { type: 'paragraph', label: report('section.disclaimer'), text: assessment.disclaimer, style: 'muted' },
    ]),
    ...(showsReadiness(context) ? table('themes', themeTable(context)) : []),
    ...table('exclusions', decisionTable(context, true)),
    ...table('decisions', decisionTable(context, false)),
    ...table('gaps', gapTable(context)),
    ...table('tasks', taskTable(context)),
    ...table('documents', documentTable(context)),
    ...table('records', recordTable(context)),
    ...table('history', historyTable(context)),
    ...section(
      report('section.findings'),
      assessment.clauses.flatMap((clause) => clauseParts(context, clause)),
    ),
  ];
  const title = t('title.report', { framework: assessment.framework.name });
  return { title, subtitle: organizationName, footer: report('madeBy'), language, parts };
}
