import { useNavigate } from '@tanstack/react-router';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '../../../contract/documents/questionnaires.js';
import { api } from '../../lib/api.js';
import { download } from '../../lib/download.js';
import { toast } from '../../lib/toast.js';
import { Button } from '../../ui/button.js';
import { Checkbox } from '../../ui/forms/checkbox.js';
import { Field } from '../../ui/forms/field.js';
import { FormDialog } from '../../ui/forms/form-dialog.js';
import { Confirm } from '../../ui/overlays/confirm.js';
import { pathOf, refresh } from './queries.js';

function ExportDialog({ form: { id, rows } }: { form: Questionnaire }): ReactNode {
  const { t } = useTranslation('questionnaires');
  const [extras, setExtras] = useState({ quotes: false, comments: false });
  const approved = rows.filter(({ approval }) => approval).length;
  const open = rows.filter(({ approval, existing }) => !approval && !existing).length;
  return (
    <FormDialog
      title={t('export.title')}
      description={t('export.counts', { approved, open })}
      submitLabel={t('export.download')}
      keepsDraft={false}
      action={() =>
        download(`${pathOf(id)}/export?quotes=${extras.quotes}&comments=${extras.comments}`).then(() => undefined)
      }
      onClose={() => setExtras({ quotes: false, comments: false })}
      trigger={
        <Button>
          <Download />
          {t('export.title')}
        </Button>
      }
    >
      {(['quotes', 'comments'] as const).map((extra) => (
        <Field key={extra} inline label={t(`export.${extra}`)}>
          <Checkbox
            checked={extras[extra]}
            onCheckedChange={(checked) => setExtras({ ...extras, [extra]: checked === true })}
          />
        </Field>
      ))}
    </FormDialog>
  );
}

export function FormActions({ form }: { form: Questionnaire }): ReactNode {
  const { t } = useTranslation('questionnaires');
  const navigate = useNavigate();
  async function keepFilled(): Promise<void> {
    const { count } = await api.post(`${pathOf(form.id)}/keep-filled`);
    toast({ tone: 'success', title: t('approvedCount', { total: count }) });
    await refresh();
  }
  async function remove(): Promise<void> {
    await api.delete(pathOf(form.id));
    await navigate({ to: '/portal/questionnaires' });
    await refresh();
  }
  return (
    <>
      {form.canDelete && (
        <Confirm
          title={t('delete.confirm')}
          description={t('delete.warning')}
          confirmLabel={t('delete.label')}
          onConfirm={remove}
          trigger={<Button variant="ghost">{t('delete.label')}</Button>}
        />
      )}
      {form.counts.filled > 0 && (
        <Confirm
          variant="primary"
          title={t('keepFilled.label')}
          description={t('keepFilled.warning', { total: form.counts.filled })}
          confirmLabel={t('approve')}
          onConfirm={keepFilled}
          trigger={<Button variant="outline">{t('keepFilled.label')}</Button>}
        />
      )}
      {form.status === 'ready' && form.counts.drafted > 0 && (
        <Confirm
          variant="primary"
          title={t('redraft.label')}
          description={t('redraft.warning')}
          confirmLabel={t('check.start')}
          onConfirm={() => api.post(`${pathOf(form.id)}/start`).then(refresh)}
          trigger={<Button variant="outline">{t('redraft.label')}</Button>}
        />
      )}
      {form.status !== 'new' && <ExportDialog form={form} />}
    </>
  );
}
