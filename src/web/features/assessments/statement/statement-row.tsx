import { Link } from '@tanstack/react-router';
import { CircleAlert, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Implementation, StatementRow } from '../../../../contract/compliance/statement.js';
import { ClauseLink, ClauseName } from '../../../shared/work/clause-link.js';
import { useNameOf } from '../../../shared/work/people.js';
import { Badge } from '../../../ui/badge.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import { Checkbox } from '../../../ui/forms/checkbox.js';
import type { Tone } from '../../../ui/styles.js';
import { StatusBadge } from '../badges.js';

const TONES: Record<Implementation, Tone> = {
  implemented: 'success',
  partly: 'warning',
  planned: 'accent',
  not_started: 'danger',
};

interface RowProps {
  assessmentId: string;
  row: StatementRow;
  canEdit: boolean;
  isChosen: boolean;
  onChoose(isChosen: boolean): void;
  onEdit(): void;
}

export function StatementItem({ assessmentId, row, canEdit, isChosen, onChoose, onEdit }: RowProps): ReactNode {
  const { t } = useTranslation(['statement', 'assessments']);
  const nameOf = useNameOf();
  const { clause, title, applicable, reasons, owner, implementation, lacks, isOutOfScope } = row;
  return (
    <li className="flex gap-3 border-t px-4 py-2.5">
      {canEdit && (
        <Checkbox
          aria-label={t('assessments:matrix.choose', { clause })}
          className="mt-0.5"
          disabled={isOutOfScope}
          checked={isChosen}
          onCheckedChange={(checked) => onChoose(checked === true)}
        />
      )}
      <div className="flex min-w-0 grow flex-col gap-x-4 gap-y-1.5 @3xl:flex-row">
        <div className="min-w-0 grow space-y-0.5">
          <ClauseLink
            assessmentId={assessmentId}
            clause={clause}
            className="inline-block min-h-6 font-medium hover:underline"
          >
            <ClauseName clause={clause} title={title} />
          </ClauseLink>
          {reasons.map(({ kind, text, entryId }) => (
            <p key={kind + text} className="text-xs wrap-anywhere text-muted-foreground">
              {entryId && canEdit ? (
                <Link to={`/portal/registers/entries/${entryId}`} className="link inline-block min-h-6 content-center">
                  <Directed>{text}</Directed>
                </Link>
              ) : (
                <Directed>{text}</Directed>
              )}
            </p>
          ))}
          {lacks
            .filter((lack) => lack === 'reason' || lack === 'conflict')
            .map((lack) => (
              <p key={lack} className="flex items-center gap-1 text-xs text-warning">
                <CircleAlert className="size-3.5" />
                {t(`lacks.${lack}`)}
              </p>
            ))}
        </div>
        <div className="flex shrink-0 grid-cols-[9rem_11rem] flex-wrap items-start justify-items-start gap-x-3 gap-y-1 text-xs leading-5.5 @3xl:grid">
          {applicable ? (
            <>
              <span className="max-w-full truncate">
                {owner ? (
                  <Directed>{nameOf(owner)}</Directed>
                ) : (
                  <span className="text-muted-foreground">{t('lacks.owner')}</span>
                )}
              </span>
              {implementation ? (
                <Badge tone={TONES[implementation]}>{t(`implementations.${implementation}`)}</Badge>
              ) : (
                <span className="text-muted-foreground">{t('lacks.implementation')}</span>
              )}
            </>
          ) : (
            <span className="col-start-2 flex">
              <StatusBadge status="not_applicable" />
            </span>
          )}
        </div>
      </div>
      {canEdit && (
        <Button
          variant="ghost"
          size="icon-sm"
          className="-my-1"
          aria-label={t('edit.one', { clause })}
          disabled={isOutOfScope}
          onClick={onEdit}
        >
          <Pencil />
        </Button>
      )}
    </li>
  );
}
