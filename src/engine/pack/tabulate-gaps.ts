import type { AssessedClause } from '../../contract/compliance/assessments.js';
import { badge } from '../report/describe-review.js';
import { cellText } from '../report/format-text.js';
import type { Badge, OutlineTable } from '../report/outline.js';
import type { OutlineSheet } from '../report/write-xlsx.js';
import { gapCriticality } from '../review/describe-findings.js';
import {
  basisOf,
  describeDecision,
  describeLack,
  describeOperation,
  dueDay,
  gapsOf,
  lines,
  nameOf,
  statusBadge,
} from './describe-clause.js';
import { columnsOf, type ExportContext } from './export-context.js';

export function criticalityBadge({ report }: ExportContext, clause: AssessedClause): Badge {
  return badge(report, 'level', gapCriticality({ ...clause, verdict: clause.verdict ?? 'missing' }));
}

function describeTasks(context: ExportContext, { tasks }: AssessedClause): string {
  const { t, language } = context;
  const described = tasks.map(({ title, owner, dueDate, overdue, status }) => {
    const due = cellText(dueDay(context, dueDate, overdue), language);
    return [title, nameOf(context, owner), due, t(`task.${status}`)].join(' · ');
  });
  return lines(...described) || t('task.none');
}

/** Every task, also those on clauses that are no longer gaps. */
export function taskTable(context: ExportContext): OutlineTable {
  const { assessment, t } = context;
  return {
    columns: columnsOf(context, { 'report.clause': 13, task: 52, owner: 22, due: 24, taskStatus: 15 }),
    rows: assessment.clauses.flatMap(({ clause, tasks }) =>
      tasks.map(({ title, note, owner, dueDate, overdue, status }) => {
        return [
          clause,
          lines(title, note),
          nameOf(context, owner),
          dueDay(context, dueDate, overdue),
          t(`task.${status}`),
        ];
      }),
    ),
  };
}

export function gapSheets(context: ExportContext): OutlineSheet[] {
  const { t } = context;
  const subject = { 'report.clause': 12, 'report.title': 26, 'report.criticality': 12, status: 15, basis: 26 };
  const remedy = { lacking: 42, 'report.suggestion': 42, tasks: 36, expected: 30, operating: 20 };
  const gaps: OutlineSheet = {
    name: t('section.gaps'),
    columns: columnsOf(context, { ...subject, ...remedy }),
    rows: gapsOf(context).map((clause) => [
      clause.clause,
      clause.title,
      criticalityBadge(context, clause),
      statusBadge(context, clause),
      describeDecision(context, clause) || basisOf(context, clause),
      describeLack(context, clause),
      clause.fix ?? '',
      describeTasks(context, clause),
      lines(...clause.expectedRecords),
      describeOperation(context, clause),
    ]),
  };
  const tasks = { name: t('section.tasks'), ...taskTable(context) };
  return tasks.rows.length > 0 ? [gaps, tasks] : [gaps];
}
