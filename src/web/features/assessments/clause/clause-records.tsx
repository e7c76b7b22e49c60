import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assessment, OperatingRecord } from '../../../../contract/assessments.js';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { Part } from '../../../shared/review/finding-details.js';
import { useNameOf } from '../../../shared/work/people.js';
import { Confirm } from '../../../ui/confirm.js';
import { Directed } from '../../../ui/directed.js';
import { IconButton } from '../../../ui/icon-button.js';
import { EvidenceBadge } from '../badges.js';
import { Checksum, FileLink } from '../file-link.js';
import { assessmentUrl, showAssessment } from '../queries.js';
import { type ClauseProps, ClauseSection } from './clause-section.js';
import { RecordDialog } from './record-dialog.js';

function RecordItem({ assessment, record }: { assessment: Assessment; record: OperatingRecord }): ReactNode {
  const { t } = useTranslation(['assessments', 'common']);
  const format = useFormat();
  const nameOf = useNameOf();
  const { id, fileName, sha256, bytes, date, note, by } = record;
  const url = `${assessmentUrl(assessment.id)}/records/${id}`;
  return (
    <li className="flex items-start gap-2 px-4 py-3">
      <div className="min-w-0 grow space-y-1">
        <FileLink name={fileName} url={`${url}/file`} />
        {note && (
          <p>
            <Directed>{note}</Directed>
          </p>
        )}
        <p className="text-xs text-muted-foreground">
          {t('records.dated', { date: format.day(date) })} · <Directed>{nameOf(by)}</Directed> ·{' '}
          <Directed>{format.bytes(bytes)}</Directed>
        </p>
        <Checksum sha256={sha256} />
      </div>
      {record.canRemove && (
        <Confirm
          title={t('records.deleteTitle')}
          description={<Directed>{fileName}</Directed>}
          confirmLabel={t('common:delete')}
          onConfirm={() => api.delete<Assessment>(url).then(showAssessment)}
          trigger={
            <IconButton size="icon-sm" label={t('records.delete')}>
              <Trash2 />
            </IconButton>
          }
        />
      )}
    </li>
  );
}

export function ClauseRecords({ assessment, clause }: ClauseProps): ReactNode {
  const { t } = useTranslation('assessments');
  const { records, expectedRecords } = clause;
  return (
    <ClauseSection
      title={t('records.title')}
      action={assessment.canEdit && <RecordDialog assessment={assessment} clause={clause} />}
    >
      {records.length > 0 ? (
        <>
          <EvidenceBadge clause={clause} />
          <ul className="divide-y rounded-lg border">
            {records.map((record) => (
              <RecordItem key={record.id} assessment={assessment} record={record} />
            ))}
          </ul>
        </>
      ) : (
        <p className="text-muted-foreground">{t('records.none')}</p>
      )}
      {expectedRecords.length > 0 && (
        <Part title={t('records.expected')}>
          <Directed as="ul" className="list-disc space-y-1 ps-5 marker:text-muted-foreground">
            {expectedRecords.map((expected) => (
              <li key={expected} className="first-letter:uppercase">
                {expected}
              </li>
            ))}
          </Directed>
        </Part>
      )}
    </ClauseSection>
  );
}
