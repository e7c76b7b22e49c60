import { listNames } from '../assessment/describe-library.js';
import { formatMoment, formatPercent } from '../report/format-text.js';
import type { Table } from '../report/outline.js';
import { tallyFindings } from '../review/tally-findings.js';
import { dayOf, dueDay, lines, nameOf } from './describe-clause.js';
import { columnsOf, type ExportContext } from './export-context.js';

export function assessmentFacts(context: ExportContext): [label: string, value: string][] {
  const { assessment, organizationName, language, timestamp, t } = context;
  const { framework, assessedAt, documents, clauses, readiness } = assessment;
  const machine = tallyFindings(clauses.filter(({ onlyIf, verdict }) => !onlyIf || verdict !== 'missing'));
  return Object.entries({
    organization: organizationName,
    framework: framework.name.includes(framework.edition) ? framework.name : `${framework.name} (${framework.edition})`,
    assessed: assessedAt && formatMoment(new Date(assessedAt), language),
    exported: formatMoment(timestamp, language),
    documents: String(documents.length),
    machineOnly: readiness.decided > 0 && formatPercent(machine.percent, language),
  }).flatMap(([key, value]): [string, string][] => (value ? [[t(`facts.${key}`), value]] : []));
}

export function assessmentScores(context: ExportContext): { label: string; percent: number; detail: string }[] {
  const { assessment, t, report } = context;
  const { readiness, clauses } = assessment;
  const share = (key: string, part: number, total: number) => ({
    label: t(`column.${key}`),
    percent: total > 0 ? Math.round((part / total) * 100) : 0,
    detail: t('share', { part, total }),
  });
  return [
    { label: t('column.status'), percent: readiness.percent, detail: report('tally', readiness) },
    share('operating', readiness.operating, readiness.total),
    share('decided', readiness.decided, clauses.length),
  ];
}

/** The assessment's own notices, and what the portal shows by other means. */
export function assessmentNotices({ assessment, language, t }: ExportContext): string[] {
  const { notices, running, assessedAt, clauses, documents } = assessment;
  const flagged = clauses.filter(({ decision }) => decision?.evidenceChanged).map(({ clause }) => clause);
  const overdue = documents.filter((document) => document.overdue).map(({ name }) => name);
  return [
    assessedAt ? running && t('notice.running') : t('notice.never'),
    ...notices,
    flagged.length > 0 && t('notice.flagged', { clauses: flagged.join(', ') }),
    overdue.length > 0 && t('notice.overdue', { names: listNames(overdue, language) }),
  ].flatMap((notice) => notice || []);
}

export const readingGuide = ({ t }: ExportContext): string[] =>
  ['documented', 'operating', 'verdicts', 'applicability'].map((key) => t(`reading.${key}`));

export function documentTable(context: ExportContext): Table {
  const { assessment, references, report } = context;
  return {
    columns: columnsOf(context, { reference: 12, document: 44, version: 14, owner: 20, review: 20, cited: 12 }),
    rows: assessment.documents.map(({ versionId, name, number, owner, reviewDate, overdue, cited }) => [
      references.get(versionId) ?? '',
      name,
      number,
      nameOf(context, owner),
      dueDay(context, reviewDate, overdue),
      report(cited ? 'yes' : 'no'),
    ]),
  };
}

export function recordTable(context: ExportContext): Table {
  const { assessment, references } = context;
  const widths = { reference: 12, 'report.clause': 14, 'report.file': 30, date: 18, 'report.section.notice': 26 };
  return {
    columns: columnsOf(context, { ...widths, attached: 20 }),
    rows: assessment.clauses.flatMap(({ clause, records }) =>
      records.map(({ id, fileName, date, note, by, at }) => {
        return [references.get(id) ?? '', clause, fileName, date, note, lines(nameOf(context, by), dayOf(at))];
      }),
    ),
  };
}
