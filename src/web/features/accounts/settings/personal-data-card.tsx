import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../lib/api.js';
import { useDownload } from '../../../shared/use-download.js';
import { Button } from '../../../ui/button.js';
import { Card, CardHeader } from '../../../ui/card.js';
import type { FormValues } from '../../../ui/forms/action-form.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { EmailField } from '../fields.js';

async function erase(values: FormValues): Promise<undefined> {
  await api.post('/api/data/erase', values);
  location.assign('/');
}

export function PersonalDataCard(): ReactNode {
  const { t } = useTranslation('admin');
  const exporting = useDownload(t('exportFailed'));
  const title = t('data.own.erase');
  const trigger = (
    <Button variant="outline" className="text-danger">
      {title}
    </Button>
  );
  return (
    <Card>
      <CardHeader title={t('data.own.title')} description={t('data.own.description')} />
      <div className="flex flex-wrap gap-2">
        <Button variant="outline" loading={exporting.isPending} onClick={() => exporting.mutate('/api/data/export')}>
          {t('data.own.export')}
        </Button>
        <FormDialog
          title={title}
          description={t('data.own.warning')}
          submitLabel={t('data.eraseForGood')}
          action={erase}
          keepsDraft={false}
          trigger={trigger}
        >
          <EmailField label={t('data.own.confirm')} autoComplete="off" />
        </FormDialog>
      </div>
    </Card>
  );
}
