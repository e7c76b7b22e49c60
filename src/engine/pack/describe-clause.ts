import { type AssessedClause, UNCONFIRMED } from '../../contract/compliance/assessments.js';
import { type OperatingRecord, showsOperation } from '../../contract/compliance/records.js';
import type { Person } from '../../contract/documents/library.js';
import { termsIn } from '../registers/terms.js';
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

export function statusBadge({ t, report }: ExportContext, clause: AssessedClause): Badge {
  const { status, scored } = clause;
  if (status === UNCONFIRMED) return { text: t('unconfirmed'), tone: 'neutral' };
  if (status === 'not_applicable') return { text: t('applicability.excluded'), tone: 'neutral' };
  return scored ? badge(report, 'verdict', status) : { text: t('notCounted'), tone: 'neutral' };
}

export function basisOf({ t }: ExportContext, clause: AssessedClause): string | Badge {
  const { decision, doubtful } = clause;
  if (clause.status === UNCONFIRMED) return '';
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
  if (!clause.canExclude) {
    const required = t('statement.required', { framework: context.assessment.framework.name });
    return [t('applicability.applicable'), lines(required, decision?.inclusion)];
  }
  if (decision?.kind === 'not_applicable') return [t('applicability.excluded'), decision.reason];
  if (decision) return [t('applicability.applicable'), decision.inclusion ?? t('applicability.implied')];
  return [t('applicability.default'), lines(t('applicability.undecided'), describeCondition(context, clause))];
}

export function sourceOf({ references }: ExportContext, { versionId, file }: AssessedClause['quotes'][number]): string {
  return [references.get(versionId), file].filter(Boolean).join(' ');
}

/** A line for each quoted document, with its version and pages. */
export function describeEvidence(context: ExportContext, clause: AssessedClause): string {
  const { quotes } = clause;
  const { assessment, t, report } = context;
  const sources = new Map(quotes.map((quote) => [quote.versionId, sourceOf(context, quote)]));
  const described = [...sources].map(([id, source]) => {
    const { number, approval } = assessment.documents.find(({ versionId }) => versionId === id) ?? {};
    // A folder on the command line has no approvals.
    const draft = context.statement && !approval && t('unapproved');
    const pages = new Set(quotes.filter(({ versionId }) => versionId === id).flatMap(({ page }) => page ?? []));
    const page = [...pages].sort((a, b) => a - b).join(', ');
    return [source, number && `v${number}`, draft, page && report('page', { page })].filter(Boolean).join(' · ');
  });
  return lines(...described) || (clause.status === UNCONFIRMED ? '' : t('noEvidence'));
}

/** Marks a record that is an approved copy, and nobody's upload. */
export function describeSource({ t, language }: ExportContext, { source }: OperatingRecord): string {
  if (!source) return '';
  return source === 'minutes'
    ? t('source.minutes')
    : t('source.register', { name: termsIn(language)(`registers.${source}.name`) });
}

export function describeOperation(context: ExportContext, clause: AssessedClause): string {
  const { t, references } = context;
  const described = clause.records.map((record) => {
    const { id, fileName, date, expired, expiresOn } = record;
    const marks = [describeSource(context, record), expired && t('expired', { date: expiresOn })];
    return [`${references.get(id)} ${fileName}`, date, ...marks].filter(Boolean).join(' · ');
  });
  if (showsOperation(clause)) return lines(t('operating.yes'), ...described);
  return clause.status === 'not_applicable' ? '' : lines(t('operating.no'), ...described);
}

/** What the machine did not find. A person's reason is shown apart from it. */
export function describeLack(context: ExportContext, clause: AssessedClause): string {
  const review = translator(context.language, 'review');
  const sentences = describeElements({ ...clause, verdict: clause.verdict ?? 'missing' }, SHORT_OF_FOUND, review);
  return lines(lines(...sentences) || context.t('byPersonOnly'), !clause.scored && describeCondition(context, clause));
}

/** The gaps that the screen counts, the most critical first. */
export function gapsOf({ assessment, parts }: ExportContext): AssessedClause[] {
  const clauses = parts.includes('gaps') ? assessment.clauses.filter(({ scored }) => scored) : [];
  const byId = new Map(clauses.map((clause) => [clause.clause, clause]));
  const standing = clauses.flatMap((clause) =>
    clause.status === 'not_applicable' || clause.status === UNCONFIRMED ? [] : { ...clause, verdict: clause.status },
  );
  return orderGaps(standing).flatMap(({ clause }) => byId.get(clause) ?? []);
}
