import { CircleCheck, Clock, Link2, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Acknowledgement } from '../../../../../contract/documents/acknowledgements.js';
import { api } from '../../../../lib/api.js';
import { useFormat } from '../../../../lib/use-format.js';
import { isolate } from '../../../../shared/work/isolate.js';
import { refresh } from '../../../../shared/work/queries.js';
import { Badge } from '../../../../ui/badge.js';
import { Directed } from '../../../../ui/directed.js';
import { IconButton } from '../../../../ui/icon-button.js';
import { Confirm } from '../../../../ui/overlays/confirm.js';

interface ReaderItemProps {
  reader: Acknowledgement;
  /** Absent for whoever may only look. */
  onShowLink?(): void;
}

export function ReaderItem({ reader, onShowLink }: ReaderItemProps): ReactNode {
  const { t } = useTranslation('policies');
  const format = useFormat();
  const { id, email, acknowledgedAt, mail, linkShown, expired } = reader;
  const name = isolate(reader.name);
  const facts = [
    email && email !== reader.name && isolate(email),
    acknowledgedAt && format.dateTime(acknowledgedAt),
    !acknowledgedAt && mail !== 'none' && t(`readers.mail.${mail}`),
    linkShown && t('readers.linkShown'),
    expired && t('readers.expired'),
  ];
  return (
    <li className="flex flex-wrap items-center gap-x-2 gap-y-1 px-3 py-2">
      <div className="min-w-0 grow basis-40 wrap-anywhere">
        <Directed className="font-medium">{reader.name}</Directed>
        <p className="text-xs text-muted-foreground">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <Badge tone={acknowledgedAt ? 'success' : 'warning'}>
        {acknowledgedAt ? <CircleCheck /> : <Clock />}
        {t(acknowledgedAt ? 'readers.done' : 'readers.notYet')}
      </Badge>
      {onShowLink && !acknowledgedAt && (
        <IconButton size="icon-sm" label={t('readers.linkOf', { name })} onClick={onShowLink}>
          <Link2 />
        </IconButton>
      )}
      {onShowLink && (
        <Confirm
          title={t('readers.removeOf', { name })}
          description={t('readers.removeHint')}
          confirmLabel={t('readers.remove')}
          onConfirm={() => api.delete(`/api/library/acknowledgements/${id}`).then(refresh)}
          trigger={
            <IconButton size="icon-sm" label={t('readers.removeOf', { name })}>
              <Trash2 />
            </IconButton>
          }
        />
      )}
    </li>
  );
}
