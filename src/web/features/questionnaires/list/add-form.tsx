import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_FORM_BYTES, MAX_FORM_ROWS } from '../../../../contract/documents/questionnaires.js';
import { api } from '../../../lib/api.js';
import { describeError } from '../../../lib/describe-error.js';
import { useFormat } from '../../../lib/use-format.js';
import { Alert } from '../../../ui/alert.js';
import { Button } from '../../../ui/button.js';
import { Card } from '../../../ui/card.js';
import { Field } from '../../../ui/forms/field.js';
import { FileDrop } from '../../../ui/forms/file-drop.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { Textarea } from '../../../ui/forms/textarea.js';
import { refresh } from '../queries.js';

export function AddForm(): ReactNode {
  const { t } = useTranslation('questionnaires');
  const format = useFormat();
  const navigate = useNavigate();
  async function send(file: File): Promise<undefined> {
    const form = new FormData();
    form.set('file', file);
    const { id } = await api.post('/api/questionnaires', form);
    void refresh();
    await navigate({ to: `/portal/questionnaires/${id}` });
  }
  const upload = useMutation({ mutationFn: send });

  return (
    <Card className="space-y-3">
      <Field label={t('add.label')}>
        <FileDrop
          title={upload.isPending ? t('add.reading') : t('add.drop')}
          hint={t('add.formats', { size: format.bytes(MAX_FORM_BYTES), rows: MAX_FORM_ROWS })}
          onChoose={([file]) => file && upload.mutate(file)}
        />
      </Field>
      {upload.error && <Alert tone="danger">{describeError(upload.error)}</Alert>}
      <FormDialog
        title={t('add.paste')}
        submitLabel={t('add.read')}
        action={({ rows = '' }) => send(new File([rows], `${t('add.pastedName')}.txt`))}
        trigger={
          <Button variant="outline" size="sm">
            {t('add.paste')}
          </Button>
        }
      >
        <Field label={t('add.rows')} hint={t('add.rowsHint')}>
          <Textarea name="rows" required rows={10} />
        </Field>
      </FormDialog>
    </Card>
  );
}
