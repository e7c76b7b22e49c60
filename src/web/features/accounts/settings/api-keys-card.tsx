import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiKey } from '../../../../contract/accounts/accounts.js';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { Button } from '../../../ui/button.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { Directed } from '../../../ui/directed.js';
import type { FormValues } from '../../../ui/forms/action-form.js';
import { Checkbox } from '../../../ui/forms/checkbox.js';
import { Field } from '../../../ui/forms/field.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { Confirm } from '../../../ui/overlays/confirm.js';
import { QueryState } from '../../../ui/states.js';
import { CopyableText } from '../copyable-text.js';
import { NameField } from '../fields.js';
import { useFresh, useRefresh } from '../use-account.js';
import { SettingRow } from './setting-row.js';

function KeyRow({ id, name, scope, ending, ownerEmail, usedAt }: ApiKey): ReactNode {
  const { t } = useTranslation('accounts');
  const format = useFormat();
  const refresh = useRefresh();
  const use = usedAt ? t('keys.used', { date: format.dateTime(usedAt) }) : t('keys.unused');
  return (
    <SettingRow
      title={<Directed>{name}</Directed>}
      description={`…${ending} · ${t(`keys.scopes.${scope}`)} · ${ownerEmail} · ${use}`}
    >
      <Confirm
        title={t('keys.revokeTitle', { name })}
        description={t('keys.revokeDescription')}
        confirmLabel={t('keys.revoke')}
        onConfirm={() => api.delete(`/api/api-keys/${id}`).then(refresh)}
        trigger={<Button variant="outline">{t('keys.revoke')}</Button>}
      />
    </SettingRow>
  );
}

export function ApiKeysCard(): ReactNode {
  const { t } = useTranslation('accounts');
  const refresh = useRefresh();
  const create = async (values: FormValues) => {
    const { key } = await api.post('/api/api-keys', values);
    await refresh();
    return <CopyableText label={t('keys.key')} lines={[key]} hint={t('keys.shownOnce')} />;
  };
  const label = t('keys.create');
  const dialog = (
    <FormDialog title={label} submitLabel={label} action={create} trigger={<Button variant="outline">{label}</Button>}>
      <NameField label={t('keys.name')} />
      <Field inline label={t('keys.mayWrite')} hint={t('keys.mayWriteHint')}>
        <Checkbox name="scope" value="write" />
      </Field>
    </FormDialog>
  );
  return (
    <Card>
      <CardHeader title={t('keys.title')} description={t('keys.description')} actions={dialog} />
      <QueryState
        query={useFresh('/api/api-keys')}
        empty={<p className="border-t pt-3 text-muted-foreground">{t('keys.none')}</p>}
      >
        {(keys) => keys.map((key) => <KeyRow key={key.id} {...key} />)}
      </QueryState>
    </Card>
  );
}
