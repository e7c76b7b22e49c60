import { CircleCheck } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { QuestionnaireRow } from '../../../../contract/documents/questionnaires.js';
import { cn } from '../../../lib/cn.js';
import { Badge } from '../../../ui/badge.js';
import { Directed } from '../../../ui/directed.js';
import { Checkbox } from '../../../ui/forms/checkbox.js';
import { AnswerBadge, WarningBadge } from '../badges.js';

interface Props {
  row: QuestionnaireRow;
  isCurrent: boolean;
  isSelected: boolean;
  onOpen(key: string): void;
  onToggle(key: string): void;
}

export const lineId = (key: string): string => `row-${key}`;

function RowLine({ row, isCurrent, isSelected, onOpen, onToggle }: Props): ReactNode {
  const { t } = useTranslation('questionnaires');
  const { key, id, question, draft, existing, approval, reused, stale, assignee } = row;
  const warning = stale ? t(`stale.${stale}`) : !approval && draft?.caution && t(`cautions.${draft.caution}.label`);
  return (
    <tr className={cn('align-top', isCurrent && 'bg-surface outline-2 -outline-offset-2 outline-primary/40')}>
      <td className="w-0 pe-0">
        <Checkbox
          tabIndex={-1}
          aria-label={t('select', { id })}
          checked={isSelected}
          onCheckedChange={() => onToggle(key)}
        />
      </td>
      <td className="space-y-1.5">
        <button
          type="button"
          id={lineId(key)}
          tabIndex={isCurrent ? 0 : -1}
          aria-current={isCurrent}
          className="block w-full cursor-pointer scroll-mt-16 scroll-mb-12 text-start wrap-anywhere"
          onClick={() => onOpen(key)}
        >
          <Directed as="span" className="block">
            <Directed className="text-xs text-muted-foreground">{id}</Directed> {question}
          </Directed>
        </button>
        <div className="flex flex-wrap gap-1.5">
          {draft && <AnswerBadge answer={draft.answer} isOpen={draft.isOpen} option={draft.option && row.value} />}
          {!draft && <Badge>{t(existing ? 'states.filled' : 'states.waiting')}</Badge>}
          {approval && (
            <Badge tone="success">
              <CircleCheck />
              {t('states.approved')}
            </Badge>
          )}
          {warning && <WarningBadge>{warning}</WarningBadge>}
          {!approval && reused && <Badge>{t('states.reused')}</Badge>}
          {row.hasTask && <Badge>{t('states.task')}</Badge>}
          {assignee && <Badge>{assignee.name ?? t('formerMember')}</Badge>}
        </div>
      </td>
    </tr>
  );
}

/** A form has thousands of rows, and a key press changes two. */
export const MemoRowLine = memo(RowLine);
