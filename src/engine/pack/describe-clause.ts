import type { AssessedClause } from '../../contract/assessments.js';
import type { Person } from '../../contract/library.js';
import { badge } from '../report/describe-review.js';
import type { Badge } from '../report/outline.js';
import { describeElements, orderGaps, SHORT_OF_FOUND } from '../review/describe-findings.js';
import { translator } from '../text/translator.js';
import type { ExportContext } from './export-context.js';

export const lines = (...items: (string | false | undefined)[]): string => items.filter(Boolean).join('\n');

/** In UTC, as year-month-day, which reads the same in every language and sorts in a spreadsheet. */
export const dayOf = (moment: string): string => moment.slice(0, 10);

export const nameOf = ({ t }: ExportContext, { id, name }: Person): string => name ?? (id ? t('formerMember') : '');

export function dueDay({ t }: ExportContext, date: string | null, overdue: boolean): string | Badge {
  return overdue ? { text: t('overdue', { date }), tone: 'bad' } : (date ?? '');
}

export function statusBadge({ t, report }: ExportContext, { status }: AssessedClause): Badge {
  if (status === 'not_applicable') return { text: t('applicability.excluded'), tone: 'neutral' };
  return badge(report, 'verdict', status);
}

export function basisOf({ t }: ExportContext, { decision, doubtful }: AssessedClause): string | Badge {
  if (!decision) return doubtful ? { text: t('basis.doubtful'), tone: 'warning' } : t('basis.machine');
  return decision.evidenceChanged ? { text: t('basis.changed'), tone: 'warning' } : t('basis.person');
}

/** Who, when and why, and whether it still rests on what they saw. */
export function describeDecision(context: ExportContext, { decision }: AssessedClause): string {
  if (!decision) return '';
  const { t } = context;
  return lines(
    t(`decision.${decision.kind}`, { name: nameOf(context, decision.by), date: dayOf(decision.at) }),
    t('decision.reason', { reason: decision.reason }),
    decision.evidenceChanged && t('decision.changed'),
  );
}

function describeCondition({ language, report }: ExportContext, { onlyIf, scored }: AssessedClause): string {
  if (!onlyIf) return '';
  return scored
    ? `${report('column.onlyIf')}: ${onlyIf}`
    : translator(language, 'review')('gap.onlyIf', { condition: onlyIf });
}

/** The reason for a verdict is no reason for applicability, so it is not shown here. */
export function applicabilityOf(context: ExportContext, clause: AssessedClause): [answer: string, reason: string] {
  const { t } = context;
  const { decision } = clause;
  if (decision?.kind === 'not_applicable') return [t('applicability.excluded'), decision.reason];
  if (decision) return [t('applicability.applicable'), decision.inclusion ?? t('applicability.implied')];
  return [t('applicability.default'), lines(t('applicability.undecided'), describeCondition(context, clause))];
}

export function sourceOf({ references }: ExportContext, { versionId, file }: AssessedClause['quotes'][number]): string {
  return [references.get(versionId), file].filter(Boolean).join(' ');
}

/** A line for each quoted document, with its version and pages. */
export function describeEvidence(context: ExportContext, { quotes }: AssessedClause): string {
  const { assessment, t, report } = context;
  const sources = new Map(quotes.map((quote) => [quote.versionId, sourceOf(context, quote)]));
  const described = [...sources].map(([id, source]) => {
    const number = assessment.documents.find(({ versionId }) => versionId === id)?.number;
    const pages = new Set(quotes.filter(({ versionId }) => versionId === id).flatMap(({ page }) => page ?? []));
    const page = [...pages].sort((a, b) => a - b).join(', ');
    return [source, number && `v${number}`, page && report('page', { page })].filter(Boolean).join(' · ');
  });
  return lines(...described) || t('noEvidence');
}

export function describeOperation({ t, references }: ExportContext, { records, status }: AssessedClause): string {
  if (records.length === 0) return status === 'not_applicable' ? '' : t('operating.no');
  return lines(
    t('operating.yes'),
    ...records.map(({ id, fileName, date }) => `${references.get(id)} ${fileName} · ${date}`),
  );
}

/** What the machine did not find. A person's reason is shown apart from it. */
export function describeLack(context: ExportContext, clause: AssessedClause): string {
  const review = translator(context.language, 'review');
  const sentences = describeElements(clause, SHORT_OF_FOUND, review);
  return lines(lines(...sentences) || context.t('byPersonOnly'), !clause.scored && describeCondition(context, clause));
}

/** By the status that counts, the most critical first. */
export function gapsOf(clauses: AssessedClause[]): AssessedClause[] {
  const byId = new Map(clauses.map((clause) => [clause.clause, clause]));
  const standing = clauses.flatMap((clause) =>
    clause.status === 'not_applicable' ? [] : { ...clause, verdict: clause.status },
  );
  return orderGaps(standing).flatMap(({ clause }) => byId.get(clause) ?? []);
}
