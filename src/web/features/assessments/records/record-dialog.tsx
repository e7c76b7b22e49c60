import { Paperclip } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_RECORD_NOTE_CHARACTERS } from '../../../../contract/compliance/records.js';
import { MAX_PORTAL_FILE_BYTES } from '../../../../contract/limits.js';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { DAY_LIMITS, dayFromNow } from '../../../shared/work/days.js';
import { EditForm, UnsavedBadge } from '../../../shared/work/edit-form.js';
import { useEdit } from '../../../shared/work/use-edit.js';
import { Button } from '../../../ui/button.js';
import { Field } from '../../../ui/forms/field.js';
import { FileDrop } from '../../../ui/forms/file-drop.js';
import { Input } from '../../../ui/forms/input.js';
import { Dialog } from '../../../ui/overlays/dialog.js';
import type { ClauseProps } from '../clause/clause-section.js';
import { findSizeFault } from '../find-size-fault.js';
import { assessmentUrl } from '../queries.js';
import { ExpiryField } from './expiry-field.js';
import { type Served, ServedClauses, servedBy } from './served-clauses.js';

export function RecordDialog({ assessment, clause: { clause, leads } }: ClauseProps): ReactNode {
  const { t } = useTranslation(['assessments', 'statement']);
  const format = useFormat();
  const [open, setOpen] = useState(false);
  // A browser lets no page keep a chosen file through a reload.
  const [file, setFile] = useState<File>();
  const edit = useEdit<{ date: string; expiresOn: string; also: Served[]; note: string }>(
    `record.${assessment.id}.${clause}`,
    null,
  );
  const { date = dayFromNow(), expiresOn, also = [], note = '' } = edit.changes;
  const fault = file && findSizeFault(file);
  const attach = () => {
    const form = new FormData();
    const alsoFor = also.map(({ key }) => key).join('\n');
    for (const [name, value] of Object.entries({ date, expiresOn, alsoFor, note, clause, file }))
      if (value) form.set(name, value);
    return api.post(`${assessmentUrl(assessment.id)}/records`, form);
  };
  const close = () => {
    setFile(undefined);
    setOpen(false);
  };
  const trigger = (
    <Button variant="outline" size="sm">
      <Paperclip />
      {t('records.attach')}
    </Button>
  );
  return (
    <span className="flex items-center gap-1.5">
      <UnsavedBadge edit={edit} />
      <Dialog
        title={t('records.attach')}
        description={t('records.attachHint')}
        trigger={trigger}
        open={open}
        onOpenChange={setOpen}
      >
        <EditForm
          edit={edit}
          submitLabel={t('records.submit')}
          save={attach}
          onSaved={close}
          disabled={!file || Boolean(fault)}
        >
          <Field label={t('records.file')} error={fault}>
            <FileDrop
              filled={Boolean(file)}
              title={file?.name ?? t('dropOne')}
              hint={
                file ? format.bytes(file.size) : t('records.formats', { size: format.bytes(MAX_PORTAL_FILE_BYTES) })
              }
              onChoose={([chosen]) => setFile(chosen)}
            />
          </Field>
          <div className="grid gap-4 sm:grid-cols-2">
            <Field label={t('records.date')} hint={t('records.dateHint')}>
              <Input
                type="date"
                required
                min={DAY_LIMITS.min}
                max={dayFromNow()}
                value={date}
                onChange={({ target }) => edit.change({ date: target.value })}
              />
            </Field>
            <ExpiryField date={date} value={expiresOn} onChange={(day) => edit.change({ expiresOn: day })} />
          </div>
          <ServedClauses
            label={t('statement:records.also')}
            assessmentId={assessment.id}
            chosen={also}
            offered={leads.filter(({ assessmentId }) => assessmentId).map(servedBy)}
            onChange={(chosen) => edit.change({ also: chosen })}
          />
          <Field label={t('note')}>
            <Input
              dir="auto"
              maxLength={MAX_RECORD_NOTE_CHARACTERS}
              value={note}
              onChange={({ target }) => edit.change({ note: target.value })}
            />
          </Field>
        </EditForm>
      </Dialog>
    </span>
  );
}
