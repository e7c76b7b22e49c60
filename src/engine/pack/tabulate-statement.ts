import type { AssessedClause } from '../../contract/compliance/assessments.js';
import { recordsOf } from '../../contract/compliance/records.js';
import { badge } from '../report/describe-review.js';
import { formatPercent } from '../report/format-text.js';
import type { OutlineTable } from '../report/outline.js';
import type { OutlineSheet } from '../report/write-xlsx.js';
import { applicabilityCells, ownershipCells } from '../statement/write-statement.js';
import {
  assessmentFacts,
  assessmentNotices,
  assessmentScores,
  documentTable,
  readingGuide,
  recordTable,
} from './describe-assessment.js';
import {
  applicabilityOf,
  basisOf,
  describeDecision,
  describeEvidence,
  describeOperation,
  sourceOf,
  statusBadge,
} from './describe-clause.js';
import { columnsOf, type ExportContext } from './export-context.js';

function clauseSheet(context: ExportContext, key: string, clauses: AssessedClause[]): OutlineSheet {
  const { t, report, statement } = context;
  const stated = new Map(statement?.rows.map((row) => [row.clause, row]));
  const subject = { 'report.clause': 12, 'report.title': 28, applicability: 16, reason: 40 };
  const verdicts = { status: 15, basis: 16, machine: 14, decision: 34 };
  const ownership = clauses.some(({ clause }) => stated.has(clause)) && { owner: 20, implementation: 20 };
  return {
    name: t(`section.${key}`),
    columns: columnsOf(context, { ...subject, ...verdicts, evidence: 56, operating: 30, ...ownership }),
    rows: clauses.map((clause) => {
      const row = stated.get(clause.clause);
      return [
        clause.clause,
        clause.title,
        ...(row ? applicabilityCells(t, row) : applicabilityOf(context, clause)),
        statusBadge(context, clause),
        basisOf(context, clause),
        clause.verdict ? badge(report, 'verdict', clause.verdict).text : '',
        describeDecision(context, clause),
        describeEvidence(context, clause),
        describeOperation(context, clause),
        ...(row ? ownershipCells(t, row) : []),
      ];
    }),
  };
}

/** A standard with an Annex A asks for a statement on those controls alone: its clauses 4 to 10 cannot be excluded. */
export function statementSheets(context: ExportContext): OutlineSheet[] {
  const { clauses } = context.assessment;
  const controls = clauses.filter(({ clause }) => clause.startsWith('A.'));
  if (controls.length === 0 || clauses.every(({ canExclude }) => canExclude))
    return [clauseSheet(context, 'clauses', clauses)];
  const others = clauses.filter((clause) => !controls.includes(clause));
  return [clauseSheet(context, 'annex', controls), clauseSheet(context, 'management', others)];
}

function quoteSheet(context: ExportContext): OutlineSheet {
  const { assessment, t, report } = context;
  const place = { document: 38, 'report.page': 8, 'report.heading': 28 };
  const quoted = { 'report.clause': 12, 'report.supports': 32, 'report.quote': 80, 'report.stance': 14 };
  return {
    name: t('section.quotes'),
    columns: columnsOf(context, { ...quoted, ...place }),
    rows: assessment.clauses.flatMap(({ clause, quotes, elements }) =>
      quotes.map((quote, at) => [
        clause,
        elements
          .filter((element) => element.quotes.includes(at))
          .map(({ label, status }) => `${label} (${report(`element.${status}`)})`)
          .join('\n'),
        quote.text.replace(/\s+/g, ' '),
        report(`stance.${quote.stance}`),
        sourceOf(context, quote),
        quote.page ?? '',
        quote.heading ?? '',
      ]),
    ),
  };
}

function withHashes(
  context: ExportContext,
  table: OutlineTable,
  files: { id: string; sha256: string }[],
): OutlineTable {
  const inPack = context.paths.size > 0;
  return {
    columns: [...table.columns, { title: 'SHA-256', width: 68 }, ...(inPack ? columnsOf(context, { path: 56 }) : [])],
    rows: files.map(({ id, sha256 }, at) => [
      ...(table.rows[at] ?? []),
      sha256,
      ...(inPack ? [context.paths.get(id) ?? ''] : []),
    ]),
  };
}

/** What the statement's references lead to. */
export function evidenceSheets(context: ExportContext): OutlineSheet[] {
  const { assessment, t } = context;
  const versions = assessment.documents.map(({ versionId, sha256 }) => ({ id: versionId, sha256 }));
  const records = recordsOf(assessment.clauses);
  return [
    quoteSheet(context),
    { name: t('section.documents'), ...withHashes(context, documentTable(context), versions) },
    { name: t('section.records'), ...withHashes(context, recordTable(context), records) },
  ].filter(({ rows }) => rows.length > 0);
}

export function aboutSheet(context: ExportContext): OutlineSheet {
  const { assessment, language, t, report } = context;
  return {
    name: t('section.about'),
    columns: columnsOf(context, { 'report.item': 30, 'report.value': 110 }),
    rows: [
      ...assessmentFacts(context),
      ...assessmentScores(context).map(({ label, percent, detail }) => {
        return [label, `${formatPercent(percent, language)} · ${detail}`];
      }),
      ...assessmentNotices(context).map((notice) => [report('section.notice'), notice]),
      ...readingGuide(context).map((advice) => [t('section.reading'), advice]),
      [report('section.disclaimer'), assessment.disclaimer],
    ],
  };
}
