import { useNavigate } from '@tanstack/react-router';
import { Download, Stamp, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type ManagementReview, NEEDED_FIELDS } from '../../../contract/compliance/management-reviews.js';
import { MAX_APPROVAL_NOTE_CHARACTERS } from '../../../contract/work/approvals.js';
import { api } from '../../lib/api.js';
import { useDownload } from '../../shared/use-download.js';
import { refresh } from '../../shared/work/queries.js';
import { Button } from '../../ui/button.js';
import { Field } from '../../ui/forms/field.js';
import { FormDialog } from '../../ui/forms/form-dialog.js';
import { Input } from '../../ui/forms/input.js';
import { IconButton } from '../../ui/icon-button.js';
import { Confirm } from '../../ui/overlays/confirm.js';

interface MinutesActionsProps {
  review: ManagementReview;
  url: `/api/management-reviews/${string}`;
  hasUnsaved: boolean;
}

export function MinutesActions({ review, url, hasUnsaved }: MinutesActionsProps): ReactNode {
  const { t } = useTranslation(['management-review', 'assessments', 'common']);
  const navigate = useNavigate();
  const file = useDownload(t('assessments:downloadFailed'));
  const { approval, texts, revision, canApprove, canDelete } = review;
  // The revision on show when they chose to approve, though a poll may bring another.
  const [seen, setSeen] = useState(revision);
  return (
    <>
      <Button variant="outline" loading={file.isPending} onClick={() => file.mutate(`${url}/file`)}>
        {!file.isPending && <Download />}
        {t('download')}
      </Button>
      {canApprove && approval && (
        <Confirm
          title={t('withdraw')}
          description={t('withdrawHint')}
          confirmLabel={t('withdraw')}
          onConfirm={() => api.delete(`${url}/approval`).then(refresh)}
          trigger={<Button variant="outline">{t('withdraw')}</Button>}
        />
      )}
      {canApprove && !approval && (
        <FormDialog
          title={t('approve')}
          description={t('approveHint')}
          submitLabel={t('approve')}
          action={({ note }) => api.post(`${url}/approval`, { revision: seen, note }).then(refresh)}
          trigger={
            <Button
              disabled={hasUnsaved || NEEDED_FIELDS.some((field) => !texts[field])}
              onClick={() => setSeen(revision)}
            >
              <Stamp />
              {t('approve')}
            </Button>
          }
        >
          <Field label={t('assessments:note')}>
            <Input name="note" dir="auto" maxLength={MAX_APPROVAL_NOTE_CHARACTERS} />
          </Field>
        </FormDialog>
      )}
      {canDelete && (
        <Confirm
          title={t('delete')}
          description={t('deleteHint')}
          confirmLabel={t('common:delete')}
          onConfirm={() => api.delete(url).then(() => navigate({ to: '/portal/management-reviews', replace: true }))}
          trigger={
            <IconButton label={t('delete')}>
              <Trash2 />
            </IconButton>
          }
        />
      )}
    </>
  );
}
