import { Bot, UserCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DECISION_KINDS, type Decision } from '../../../../contract/compliance/assessments.js';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { DoubtBadge } from '../../../shared/review/badges.js';
import { UnsavedBadge } from '../../../shared/work/edit-form.js';
import { useNameOf } from '../../../shared/work/people.js';
import { showTheirs } from '../../../shared/work/queries.js';
import { useEdit } from '../../../shared/work/use-edit.js';
import { Alert } from '../../../ui/alert.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import { Confirm } from '../../../ui/overlays/confirm.js';
import { StatusBadge } from '../badges.js';
import { assessmentUrl, showAssessment } from '../queries.js';
import type { ClauseProps } from './clause-section.js';
import { type DecisionFields, DecisionForm } from './decision-form.js';

const LINE = 'flex items-center gap-2 font-medium [&>svg]:text-muted-foreground';

function DecisionDetails({
  decision: { kind, reason, inclusion, by, at, evidenceChanged },
}: {
  decision: Decision;
}): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const nameOf = useNameOf();
  return (
    <>
      <div className="space-y-1 ps-6">
        <p className="wrap-anywhere whitespace-pre-line">
          <Directed>{reason}</Directed>
        </p>
        {inclusion && (
          <p className="wrap-anywhere whitespace-pre-line">
            <span className="block text-xs text-muted-foreground">{t('decision.inclusion')}</span>
            <Directed>{inclusion}</Directed>
          </p>
        )}
        <p className="text-xs text-muted-foreground">
          {t(`decision.made.${kind}`)} · <Directed>{nameOf(by)}</Directed> · {format.dateTime(at)}
        </p>
      </div>
      {evidenceChanged && (
        <Alert tone="warning" title={t('judges.flagged')}>
          {t('decision.flagged')}
        </Alert>
      )}
    </>
  );
}

function DecisionControls({ assessment, clause }: ClauseProps): ReactNode {
  const { t } = useTranslation('assessments');
  const edit = useEdit<DecisionFields, string | null>(
    `decision.${assessment.id}.${clause.clause}`,
    clause.decision?.id ?? null,
  );
  const [kind, setKind] = useState(edit.changes.kind);
  const url = `${assessmentUrl(assessment.id)}/decision` as const;
  // The decision that was on show when they chose to withdraw it, though a poll may have brought another since.
  const [replaces, setReplaces] = useState('');
  const withdraw = () =>
    api.delete(`${url}?${new URLSearchParams({ clause: clause.clause, replaces })}`).then(showAssessment, showTheirs);
  const close = (opener: Decision['kind']) => {
    setKind(undefined);
    document.getElementById(`decide-${opener}`)?.focus();
  };
  return (
    <div className="space-y-3 bg-surface p-3">
      <div className="flex flex-wrap items-center gap-2">
        {DECISION_KINDS.filter((each) => each !== 'not_applicable' || clause.canExclude).map((each) => (
          <Button
            key={each}
            id={`decide-${each}`}
            variant="outline"
            size="sm"
            aria-expanded={each === kind}
            className="aria-expanded:border-accent aria-expanded:bg-accent-soft aria-expanded:text-accent"
            onClick={() => setKind(each === kind ? undefined : each)}
          >
            {t(`decision.kinds.${each}`)}
          </Button>
        ))}
        {!kind && <UnsavedBadge edit={edit} />}
        {clause.decision && (
          <Confirm
            title={t('decision.withdrawTitle')}
            description={t('decision.withdrawWarning')}
            confirmLabel={t('decision.withdraw')}
            onConfirm={withdraw}
            trigger={
              <Button
                variant="ghost"
                size="sm"
                className="ms-auto"
                onClick={() => setReplaces(clause.decision?.id ?? '')}
              >
                {t('decision.withdraw')}
              </Button>
            }
          />
        )}
      </div>
      {kind && <DecisionForm edit={edit} url={url} kind={kind} clause={clause} onSaved={() => close(kind)} />}
    </div>
  );
}

/** Both verdicts, always one above the other, so that neither can be taken for the other. */
export function VerdictPanel({ assessment, clause }: ClauseProps): ReactNode {
  const { t } = useTranslation('assessments');
  const { verdict, decision } = clause;
  return (
    <div className="divide-y overflow-hidden rounded-lg border">
      <p className={`${LINE} p-3`}>
        <Bot />
        <span className="grow">{t('decision.machine')}</span> {clause.doubtful && <DoubtBadge />}{' '}
        <StatusBadge status={verdict ?? 'unconfirmed'} />
      </p>
      <div className="space-y-2 p-3">
        <p className={LINE}>
          <UserCheck />
          <span className="grow">{t('decision.person')}</span>{' '}
          {decision ? (
            <StatusBadge status={decision.status} />
          ) : (
            <span className="font-normal text-muted-foreground">{t('decision.none')}</span>
          )}
        </p>
        {decision && <DecisionDetails decision={decision} />}
      </div>
      {assessment.canEdit && !decision?.byScope && <DecisionControls assessment={assessment} clause={clause} />}
    </div>
  );
}
