import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GovernedOrganization } from '../../../contract/oversight/governance.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { toast } from '../../lib/toast.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { Button } from '../../ui/button.js';
import { Field } from '../../ui/forms/field.js';
import { Textarea } from '../../ui/forms/textarea.js';
import { Dialog } from '../../ui/overlays/dialog.js';

export function NoteDialog({ organization }: { organization: GovernedOrganization }): ReactNode {
  const { t } = useTranslation('oversight');
  const { t: common } = useTranslation();
  const [open, setOpen] = useState(false);
  const [note, setNote] = useKeptState(`expert-note.${organization.organizationId}`, '');
  const { organizationId, organizationName, expertAccess } = organization;
  const add = useMutation({
    mutationFn: () => api.post('/api/expert/governance/add-note', { organizationId, expertReviewNote: note }),
    onSuccess() {
      toast({ title: t('governance.noteAdded'), description: t('governance.noteAddedHint'), tone: 'success' });
      setOpen(false);
      setNote('');
    },
  });
  return (
    <Dialog
      open={open}
      onOpenChange={setOpen}
      title={t('governance.noteTitle')}
      description={t('governance.noteHint', { name: organizationName })}
      trigger={
        <Button variant="outline" size="sm" disabled={!expertAccess}>
          {t('governance.addNote')}
        </Button>
      }
      footer={
        <>
          <Button variant="outline" onClick={() => setOpen(false)}>
            {common('cancel')}
          </Button>
          <Button disabled={note.trim() === '' || add.isPending} loading={add.isPending} onClick={() => add.mutate()}>
            {t('governance.addNote')}
          </Button>
        </>
      }
    >
      <Field
        label={t('governance.note')}
        error={add.error && `${t('governance.noteFailed')}: ${describeError(add.error)}`}
      >
        <Textarea dir="auto" rows={5} maxLength={4000} value={note} onChange={({ target }) => setNote(target.value)} />
      </Field>
    </Dialog>
  );
}
