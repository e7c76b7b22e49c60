import { Stamp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Version } from '../../../../contract/documents/library.js';
import { MAX_APPROVAL_NOTE_CHARACTERS } from '../../../../contract/work/approvals.js';
import { api } from '../../../lib/api.js';
import { ApprovalBadge, ApprovedBy } from '../../../shared/work/approval.js';
import { isolate } from '../../../shared/work/isolate.js';
import { refresh } from '../../../shared/work/queries.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import { Field } from '../../../ui/forms/field.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { Input } from '../../../ui/forms/input.js';
import { Confirm } from '../../../ui/overlays/confirm.js';

export function VersionApproval({ version, canApprove }: { version: Version; canApprove: boolean }): ReactNode {
  const { t } = useTranslation('assessments');
  const { id, fileName, number, status, approval } = version;
  const url = `/api/library/versions/${id}/approval` as const;
  if (status === 'failed' && !approval) return null;
  return (
    <div className="flex flex-wrap items-center gap-2 pt-1">
      <ApprovalBadge approval={approval} />
      <p className="min-w-0 grow basis-40 text-xs wrap-anywhere text-muted-foreground">
        {approval ? <ApprovedBy approval={approval} /> : !canApprove && t('approval.whoCan')}
        {approval?.note && <Directed> · {approval.note}</Directed>}
      </p>
      {canApprove && approval && (
        <Confirm
          title={t('approval.withdrawTitle', { number })}
          description={t('approval.withdrawHint')}
          confirmLabel={t('approval.withdraw')}
          onConfirm={() => api.delete(url).then(refresh)}
          trigger={
            <Button variant="ghost" size="sm">
              {t('approval.withdraw')}
            </Button>
          }
        />
      )}
      {canApprove && !approval && (
        <FormDialog
          title={t('approval.title', { number })}
          description={t('approval.hint', { name: isolate(fileName) })}
          submitLabel={t('approval.approve')}
          action={({ note }) => api.post(url, { note }).then(refresh)}
          trigger={
            <Button variant="outline" size="sm">
              <Stamp />
              {t('approval.approve')}
            </Button>
          }
        >
          <Field label={t('approval.note')} hint={t('approval.noteHint')}>
            <Input name="note" dir="auto" maxLength={MAX_APPROVAL_NOTE_CHARACTERS} />
          </Field>
        </FormDialog>
      )}
    </div>
  );
}
