import { PACK_PARTS } from '../../contract/compliance/assessments.js';
import { recordsOf } from '../../contract/compliance/records.js';
import { listNames } from '../assessment/describe-library.js';
import { formatMoment } from '../report/format-text.js';
import type { OutlineTable } from '../report/outline.js';
import { describeCounts, describeVersion } from '../statement/write-statement.js';
import { dayOf, describeSource, dueDay, lines, nameOf } from './describe-clause.js';
import { columnsOf, type ExportContext } from './export-context.js';

export function assessmentFacts(context: ExportContext): [label: string, value: string][] {
  const { assessment, organizationName, statement, language, timestamp, t } = context;
  const { framework, assessedAt, documents } = assessment;
  const facts = Object.entries({
    organization: organizationName,
    framework: framework.name.includes(framework.edition) ? framework.name : `${framework.name} (${framework.edition})`,
    assessed: assessedAt && formatMoment(new Date(assessedAt), language),
    exported: formatMoment(timestamp, language),
    documents: String(documents.length),
  }).flatMap(([key, value]): [string, string][] => (value ? [[t(`facts.${key}`), value]] : []));
  if (!statement) return facts;
  return [...facts, [t('statement.title'), describeVersion(t, statement)], ...describeCounts(t, statement.rows)];
}

/** Over only some of the verdicts, it would pass for the whole. */
export const showsReadiness = ({ assessment }: ExportContext): boolean => !assessment.readiness.unconfirmed;

export function assessmentScores(context: ExportContext): { label: string; percent: number; detail: string }[] {
  const { assessment, t, report } = context;
  const { readiness, clauses } = assessment;
  const share = (key: string, part: number, total: number) => ({
    label: t(`column.${key}`),
    percent: total > 0 ? Math.round((part / total) * 100) : 0,
    detail: t('share', { part, total }),
  });
  const documented = { label: t('column.status'), percent: readiness.percent, detail: report('tally', readiness) };
  return [
    ...(showsReadiness(context) ? [documented] : []),
    share('operating', readiness.operating, readiness.total),
    share('decided', readiness.decided, clauses.length),
  ];
}

/** The assessment's own notices, and what the portal shows by other means. */
export function assessmentNotices({ assessment, parts, language, t }: ExportContext): string[] {
  const { notices, running, assessedAt, clauses, documents } = assessment;
  const flagged = clauses.filter(({ decision }) => decision?.evidenceChanged).map(({ clause }) => clause);
  const overdue = documents.filter((document) => document.overdue).map(({ name }) => name);
  const leftOut = PACK_PARTS.filter((part) => !parts.includes(part)).map((part) => t(`parts.${part}`));
  return [
    leftOut.length > 0 && t('notice.leftOut', { parts: leftOut.join('; ') }),
    assessment.categories?.chosen === null && t('notice.noScope'),
    assessedAt ? running && t('notice.running') : t('notice.never'),
    ...notices,
    flagged.length > 0 && t('notice.flagged', { clauses: flagged.join(', ') }),
    overdue.length > 0 && t('notice.overdue', { names: listNames(overdue, language) }),
  ].flatMap((notice) => notice || []);
}

export const readingGuide = ({ t, statement }: ExportContext): string[] =>
  ['documented', 'operating', 'verdicts', statement ? 'reasons' : 'applicability'].map((key) => t(`reading.${key}`));

export function documentTable(context: ExportContext): OutlineTable {
  const { assessment, statement, references, t, report } = context;
  const widths = { reference: 12, document: 44, version: 14, owner: 20, review: 20, cited: 12 };
  return {
    columns: columnsOf(context, { ...widths, ...(statement && { approval: 22 }) }),
    rows: assessment.documents.map(({ versionId, name, number, owner, reviewDate, overdue, cited, approval }) => [
      references.get(versionId) ?? '',
      name,
      number,
      nameOf(context, owner),
      dueDay(context, reviewDate, overdue),
      report(cited ? 'yes' : 'no'),
      ...(statement ? [approval ? lines(nameOf(context, approval.by), dayOf(approval.at)) : t('unapproved')] : []),
    ]),
  };
}

export function recordTable(context: ExportContext): OutlineTable {
  const { assessment, references, t } = context;
  const widths = { reference: 12, 'report.clause': 14, 'report.file': 30, date: 18, 'report.section.notice': 26 };
  return {
    columns: columnsOf(context, { ...widths, attached: 20, expires: 18 }),
    rows: recordsOf(assessment.clauses).map((record) => {
      const { id, fileName, date, note, by, at, expired, expiresOn } = record;
      return [
        references.get(id) ?? '',
        clausesServedBy(context, id).join(', '),
        fileName,
        date,
        lines(describeSource(context, record), note),
        lines(nameOf(context, by), dayOf(at)),
        expired ? { text: t('expired', { date: expiresOn }), tone: 'bad' } : expiresOn,
      ];
    }),
  };
}

export function clausesServedBy({ assessment }: ExportContext, recordId: string): string[] {
  return assessment.clauses.flatMap(({ clause, records }) => (records.some(({ id }) => id === recordId) ? clause : []));
}
