import { ListTodo, PencilLine } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AssessedClause } from '../../../../contract/compliance/assessments.js';
import { useFormat } from '../../../lib/use-format.js';
import { DoubtBadge } from '../../../shared/review/badges.js';
import { ClauseLink, ClauseName } from '../../../shared/work/clause-link.js';
import { Badge } from '../../../ui/badge.js';
import { Directed } from '../../../ui/directed.js';
import { Checkbox } from '../../../ui/forms/checkbox.js';
import { EvidenceBadge, FlagBadge, JudgeBadge, MoveBadge, StatusBadge } from '../badges.js';
import { fallsShort, needsCheck } from './filter-clauses.js';

/** The one thing most worth knowing without opening the clause. */
function Gist({ clause }: { clause: AssessedClause }): ReactNode {
  const { t } = useTranslation(['assessments', 'review']);
  const { decision, elements, quotes, verdict } = clause;
  if (decision) return <Directed>{decision.reason}</Directed>;
  const lacking = elements.filter(({ status }) => status !== 'found').map(({ label }) => label);
  const quote = verdict === 'contradicted' ? quotes.find(({ stance }) => stance === 'denies') : quotes[0];
  if ((verdict === 'partial' || verdict === 'missing') && lacking.length > 0) {
    return (
      <>
        {t('matrix.lacking')} <Directed>{lacking.join('; ')}</Directed>
      </>
    );
  }
  return (
    quote && (
      <>
        <Directed>{quote.file}</Directed>
        {quote.page && ` · ${t('review:findings.page', { page: quote.page })}`}
      </>
    )
  );
}

interface ClauseRowProps {
  assessmentId: string;
  clause: AssessedClause;
  /** Whether the latest change made the machine's verdict better or worse, if either. */
  better?: boolean;
  isChosen: boolean;
  /** Absent for a reader who cannot draft. */
  onChoose?(clauses: string[], isChosen: boolean): void;
}

export const ClauseRow = memo(function ClauseRow(props: ClauseRowProps): ReactNode {
  const { assessmentId, clause, better, isChosen, onChoose } = props;
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const { clause: id, title, status, scored, decision, tasks } = clause;
  const unfinished = tasks.filter((task) => task.status !== 'done').length;
  return (
    <li className="relative flex gap-3 border-t px-4 py-2.5 hover:bg-surface">
      {onChoose && (
        <span className="flex w-4.5 shrink-0 pt-0.5 @3xl:items-center @3xl:pt-0">
          {fallsShort(clause) && (
            <Checkbox
              aria-label={t('matrix.choose', { clause: id })}
              className="relative z-1 after:absolute after:-inset-2.5"
              checked={isChosen}
              onCheckedChange={(checked) => onChoose([id], checked === true)}
            />
          )}
        </span>
      )}
      <div className="flex min-w-0 grow flex-col gap-x-4 gap-y-1.5 @3xl:flex-row">
        <div className="min-w-0 grow space-y-0.5">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <ClauseLink assessmentId={assessmentId} clause={id} className="font-medium after:absolute after:inset-0">
              <ClauseName clause={id} title={title} />
            </ClauseLink>
            {needsCheck(clause) && <DoubtBadge />}
            {clause.basis === 'draft' && (
              <Badge>
                <PencilLine />
                {t('approval.draft')}
              </Badge>
            )}
            {decision?.evidenceChanged && <FlagBadge />}
            {better !== undefined && <MoveBadge better={better} />}
            {!scored && status !== 'not_applicable' && <Badge>{t('matrix.notCounted')}</Badge>}
            {unfinished > 0 && (
              <Badge>
                <ListTodo />
                {t('tasks.title')} <span className="font-semibold">{format.number(unfinished)}</span>
              </Badge>
            )}
          </div>
          <p className="line-clamp-1 text-xs wrap-anywhere text-muted-foreground">
            <Gist clause={clause} />
          </p>
        </div>
        <div className="flex shrink-0 grid-cols-[8.5rem_6rem_10rem] flex-wrap items-center justify-items-start gap-1 @3xl:grid">
          <StatusBadge status={status} />
          {clause.verdict ? <JudgeBadge byPerson={Boolean(decision)} /> : <span />}
          <EvidenceBadge clause={clause} />
        </div>
      </div>
    </li>
  );
});
