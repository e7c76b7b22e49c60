import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LIBRARY_EXTENSIONS, MAX_LIBRARY_PAGES, type Person } from '../../../../contract/documents/library.js';
import { MAX_PORTAL_FILE_BYTES } from '../../../../contract/limits.js';
import { useFormat } from '../../../lib/use-format.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { usePortalUser } from '../../../shared/portal/use-portal-user.js';
import { DAY_LIMITS } from '../../../shared/work/days.js';
import { isolate } from '../../../shared/work/isolate.js';
import { OwnerField } from '../../../shared/work/people.js';
import { Card } from '../../../ui/card.js';
import { Field } from '../../../ui/forms/field.js';
import { FileDrop } from '../../../ui/forms/file-drop.js';
import { Input } from '../../../ui/forms/input.js';
import { uploadFiles, useUploads } from './upload-files.js';
import { UploadOutcomes } from './upload-outcomes.js';

export function useFormatsHint(): string {
  const { t } = useTranslation('assessments');
  const size = useFormat().bytes(MAX_PORTAL_FILE_BYTES);
  return t('upload.formats', { formats: isolate(LIBRARY_EXTENSIONS.join(' ')), size, pages: MAX_LIBRARY_PAGES });
}

export function UploadCard({ people }: { people: Person[] }): ReactNode {
  const { t } = useTranslation('assessments');
  const [ownerId, setOwnerId] = useKeptState<string | undefined>('upload.owner', undefined);
  const [reviewDate, setReviewDate] = useKeptState('upload.reviewDate', '');
  return (
    <Card className="@container space-y-4">
      <div className="grid gap-4 @md:grid-cols-2 @3xl:grid-cols-[1fr_12rem_11rem]">
        <Field label={t('upload.label')} hint={t('upload.sameName')} className="@md:col-span-2 @3xl:col-span-1">
          <FileDrop
            multiple
            title={t('upload.drop')}
            hint={useFormatsHint()}
            onChoose={(files) => uploadFiles(files, { ownerId, reviewDate })}
          />
        </Field>
        <OwnerField people={people} current={usePortalUser()} chosenId={ownerId} onChoose={setOwnerId} />
        <Field label={t('reviewDate')} hint={t('upload.detailsHint')}>
          <Input
            type="date"
            {...DAY_LIMITS}
            value={reviewDate}
            onChange={({ target }) => setReviewDate(target.value)}
          />
        </Field>
      </div>
      <UploadOutcomes uploads={useUploads()} />
    </Card>
  );
}
