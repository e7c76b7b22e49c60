import type { AssessedClause, AssessedDocument, Readiness } from '../../contract/compliance/assessments.js';
import type { ManagementReview } from '../../contract/compliance/management-reviews.js';
import { recordsOf } from '../../contract/compliance/records.js';
import type { Language } from '../../contract/languages.js';
import { levelOf, type RegisterName } from '../../contract/registers/declaration.js';
import type { Entry } from '../../contract/registers/replies.js';
import type { Task } from '../../contract/work/tasks.js';
import { termsIn } from '../registers/terms.js';
import { translator } from '../text/translator.js';

/** All that the organisation has on record. */
export interface WorkDone extends Record<RegisterName, Entry[]> {
  language: Language;
  /** The day from which things count as new. */
  since: string;
  /** The day of the review before. */
  previous?: string;
  actions: Task[];
  frameworks: string[];
  /** Clauses 6.2 and 9.1 of ISO 27001, once that has been assessed. */
  objectives?: { set: AssessedClause; measured: AssessedClause; documents: AssessedDocument[] };
  assessments: { name: string; readiness: Readiness; percentBefore?: number }[];
}

const ITEMS_NAMED = 10;

const isOverdue = ({ due }: Entry): boolean => due?.overdue === true;
const isOpen = (entry: Entry): boolean => entry.isOpen;
const hasResult =
  (...results: string[]) =>
  ({ values }: Entry) =>
    results.includes(String(values.result));
/** Until the treatment is done, the residual score is only a hope. */
const scaleOf = ({ state, scores }: Entry): string =>
  state === 'treated' && scores.residual ? 'residual' : 'inherent';
const scoreOf = (risk: Entry): number => risk.scores[scaleOf(risk)] ?? 0;

/** Counts and names only, and no person's name. What they mean is for the meeting to say. */
export function describeInputs(work: WorkDone): ManagementReview['facts'] {
  const { language, since, previous, actions, frameworks, assessments } = work;
  const t = translator(language, 'management-review');
  const terms = termsIn(language);
  const pack = translator(language, 'pack');

  const fact = (key: string, values: Record<string, unknown> = {}) => t(`facts.${key}`, values);
  const few = (lines: string[]) =>
    lines.length > ITEMS_NAMED
      ? [...lines.slice(0, ITEMS_NAMED), fact('more', { total: lines.length - ITEMS_NAMED })]
      : lines;
  const line = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' · ');
  const name = (entry: Entry, detail?: string) =>
    line(
      `${entry.reference} ${entry.title}`,
      detail,
      terms(`states.${entry.state}`),
      isOverdue(entry) && fact('overdue'),
    );
  /** By the day on which it happened, where the entry has one, since it may have been written down later. */
  const recent = (entries: Entry[], field = '') =>
    entries.filter((it) => String(it.values[field] ?? it.createdAt) >= since);
  const tally = (entries: Entry[], field?: string) => ({
    total: recent(entries, field).length,
    open: entries.filter(isOpen).length,
    overdue: entries.filter(isOverdue).length,
  });

  const nonconformities = work.findings.filter(hasResult('minor', 'major'));
  const openRisks = work.risks.filter(isOpen).sort((a, b) => scoreOf(b) - scoreOf(a));
  const risksWith = (test: (risk: Entry) => boolean) => openRisks.filter(test).length;
  const audited = work.findings.filter(({ values, changedAt }) => values.audit && changedAt >= since);
  const improvements = [
    ...work.findings.filter((it) => it.isOpen && hasResult('observation', 'improvement')(it)).map((it) => name(it)),
    ...recent(work.incidents, 'awareAt').flatMap(({ reference, values }) =>
      values.lessons ? fact('lesson', { reference, text: values.lessons }) : [],
    ),
  ];
  const audits = [...new Set(audited.map(({ values }) => values.audit))].map((audit) => {
    const checks = work.findings.filter(({ values }) => values.audit === audit);
    const having = (...results: string[]) => checks.filter(hasResult(...results)).length;
    const unchecked = checks.filter(({ values }) => !values.result).length;
    return fact('audit', {
      audit,
      conforms: having('conforms'),
      minor: having('minor'),
      major: having('major'),
      unchecked,
    });
  });

  const task = ({ title, status, dueDate, overdue }: Task) =>
    line(title, pack(`task.${status}`), dueDate, overdue && fact('overdue'));

  function describeObjectives({ set, measured, documents }: NonNullable<WorkDone['objectives']>): string[] {
    const stating = set.elements.flatMap(({ status, quotes }) => (['found', 'partly'].includes(status) ? quotes : []));
    const quoted = set.status === 'missing' ? [] : set.quotes.filter((_, at) => stating.includes(at));
    const stated = quoted.map(({ file, versionId, text }) => {
      const isApproved = documents.some((it) => it.versionId === versionId && it.approval);
      return line(fact('objective', { file, text: text.replace(/\s+/g, ' ') }), !isApproved && t('draft'));
    });
    const results = recordsOf([set, measured]).filter(({ date }) => date >= since);
    return [
      ...(stated.length > 0 ? stated : [fact('noObjective')]),
      fact('results', { total: results.length }),
      ...few(results.map(({ fileName, date, note }) => line(fileName, date, note))),
      ...few([...set.tasks, ...measured.tasks].filter((it) => it.status !== 'done' || it.dueDate >= since).map(task)),
    ];
  }

  return {
    actions: [
      previous ? fact('previous', { date: previous, total: actions.length }) : fact('first'),
      ...actions.map(task),
    ],
    context: [
      fact('added', {
        suppliers: recent(work.suppliers).length,
        processing: recent(work.processing).length,
        risks: recent(work.risks).length,
      }),
    ],
    parties: frameworks.length > 0 ? [fact('frameworks', { names: frameworks.join('; ') })] : [],
    nonconformities: [
      fact('nonconformities', tally(nonconformities)),
      ...few(nonconformities.filter(isOpen).map((it) => name(it, terms(`options.${it.values.result}`)))),
    ],
    measurements: [
      ...assessments.map(({ name: framework, readiness, percentBefore }) =>
        line(
          fact('readiness', { ...readiness, framework }),
          percentBefore !== undefined && fact('before', { percent: percentBefore, date: since }),
        ),
      ),
      fact('incidents', tally(work.incidents, 'awareAt')),
      fact('suppliers', {
        open: work.suppliers.filter(isOpen).length,
        overdue: work.suppliers.filter(isOverdue).length,
      }),
    ],
    audits: audits.length > 0 ? few(audits) : [fact('noAudit')],
    objectives: work.objectives ? describeObjectives(work.objectives) : [fact('noAssessment')],
    feedback: [fact('requests', tally(work.requests, 'receivedOn'))],
    risks: [
      fact('risks', {
        open: openRisks.length,
        high: risksWith((it) => ['high', 'critical'].includes(levelOf(scoreOf(it)))),
        unscored: risksWith((it) => scoreOf(it) === 0),
      }),
      fact('treatment', {
        treated: risksWith(({ state }) => state === 'treated'),
        underWay: risksWith(({ state }) => state === 'in_treatment'),
        overdue: risksWith(isOverdue),
        accepted: risksWith(({ acceptance }) => acceptance !== undefined),
      }),
      ...few(
        openRisks.filter(scoreOf).map((risk) => {
          const which = terms(`fields.${scaleOf(risk)}`);
          return name(risk, `${which}: ${scoreOf(risk)} (${terms(`options.${levelOf(scoreOf(risk))}`)})`);
        }),
      ),
    ],
    improvements: improvements.length > 0 ? few(improvements) : [fact('noImprovement')],
  };
}
