import { Paperclip } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Assessment, MAX_RECORD_NOTE_CHARACTERS } from '../../../../contract/assessments.js';
import { MAX_PORTAL_FILE_BYTES } from '../../../../contract/limits.js';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { ActionForm, type FormValues } from '../../../ui/action-form.js';
import { Button } from '../../../ui/button.js';
import { Dialog } from '../../../ui/dialog.js';
import { Field } from '../../../ui/field.js';
import { FileDrop } from '../../../ui/file-drop.js';
import { Input } from '../../../ui/input.js';
import { DAY_LIMITS, dayFromNow } from '../days.js';
import { findSizeFault } from '../find-size-fault.js';
import { assessmentUrl, showAssessment } from '../queries.js';
import type { ClauseProps } from './clause-section.js';

function RecordForm({ assessment, clause, onSaved }: ClauseProps & { onSaved(): void }): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const [file, setFile] = useState<File>();
  const fault = file && findSizeFault(file);
  const attach = async (values: FormValues) => {
    const form = new FormData();
    for (const [name, value] of Object.entries({ ...values, clause: clause.clause, file }))
      if (value) form.set(name, value);
    await showAssessment(await api.post<Assessment>(`${assessmentUrl(assessment.id)}/records`, form));
    onSaved();
  };
  return (
    <ActionForm submitLabel={t('records.submit')} action={attach} disabled={!file || Boolean(fault)}>
      <Field label={t('records.file')} error={fault}>
        <FileDrop
          filled={Boolean(file)}
          title={file?.name ?? t('dropOne')}
          hint={file ? format.bytes(file.size) : t('records.formats', { size: format.bytes(MAX_PORTAL_FILE_BYTES) })}
          onChoose={([chosen]) => setFile(chosen)}
        />
      </Field>
      <Field label={t('records.date')} hint={t('records.dateHint')}>
        <Input name="date" type="date" required min={DAY_LIMITS.min} max={dayFromNow()} defaultValue={dayFromNow()} />
      </Field>
      <Field label={t('note')}>
        <Input name="note" dir="auto" maxLength={MAX_RECORD_NOTE_CHARACTERS} />
      </Field>
    </ActionForm>
  );
}

export function RecordDialog(props: ClauseProps): ReactNode {
  const { t } = useTranslation('assessments');
  const [open, setOpen] = useState(false);
  const trigger = (
    <Button variant="outline" size="sm">
      <Paperclip />
      {t('records.attach')}
    </Button>
  );
  return (
    <Dialog
      title={t('records.attach')}
      description={t('records.attachHint')}
      trigger={trigger}
      open={open}
      onOpenChange={setOpen}
    >
      <RecordForm {...props} onSaved={() => setOpen(false)} />
    </Dialog>
  );
}
