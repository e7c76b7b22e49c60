import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { showsOperation } from '../../../../contract/compliance/records.js';
import { Part } from '../../../shared/review/finding-details.js';
import { Directed } from '../../../ui/directed.js';
import { EvidenceBadge } from '../badges.js';
import { RecordDialog } from '../records/record-dialog.js';
import { RecordList } from '../records/record-list.js';
import { type ClauseProps, ClauseSection } from './clause-section.js';

export function ClauseRecords({ assessment, clause }: ClauseProps): ReactNode {
  const { t } = useTranslation('assessments');
  const { records, expectedRecords } = clause;
  return (
    <ClauseSection
      title={t('records.title')}
      action={assessment.canEdit && <RecordDialog assessment={assessment} clause={clause} />}
    >
      {showsOperation(clause) ? (
        <EvidenceBadge clause={clause} />
      ) : (
        <p className="text-muted-foreground">{t('records.none')}</p>
      )}
      {records.length > 0 && <RecordList assessment={assessment} records={records} />}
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
