import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Account } from '../../../../contract/accounts/accounts.js';
import { api } from '../../../lib/api.js';
import { toast } from '../../../lib/toast.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { ActionForm, type FormValues } from '../../../ui/forms/action-form.js';
import { Field } from '../../../ui/forms/field.js';
import { Input } from '../../../ui/forms/input.js';
import { EmailField, NameField, PasswordField } from '../fields.js';
import { useRefresh } from '../use-account.js';

function useSave(path: '/api/organization' | '/api/auth/account'): (values: FormValues) => Promise<void> {
  const { t } = useTranslation('accounts');
  const refresh = useRefresh();
  return async (values) => {
    await api.patch(path, values);
    await refresh();
    toast({ title: t('saved'), tone: 'success' });
  };
}

export function OrganizationCard({ account, mayChange }: { account: Account; mayChange: boolean }): ReactNode {
  const { t } = useTranslation('accounts');
  const save = useSave('/api/organization');
  const { name, domain } = account.organization;
  return (
    <Card>
      <CardHeader title={t('settings.organization')} description={!mayChange && t('settings.adminsOnly')} />
      <ActionForm submitLabel={t('save')} action={save} draftKey="organization" disabled={!mayChange}>
        <div className="grid gap-4 sm:grid-cols-2">
          <NameField label={t('organizationName')} defaultValue={name} readOnly={!mayChange} />
          <Field label={t('settings.domain')}>
            <Input name="domain" dir="ltr" placeholder="example.com" defaultValue={domain} readOnly={!mayChange} />
          </Field>
        </div>
      </ActionForm>
    </Card>
  );
}

export function AccountCard({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation('accounts');
  const [email, setEmail] = useState(account.email);
  return (
    <Card>
      <CardHeader title={t('settings.account')} />
      <ActionForm submitLabel={t('save')} action={useSave('/api/auth/account')} draftKey="account">
        <div className="grid gap-4 sm:grid-cols-2">
          <EmailField
            value={email}
            onChange={(event) => setEmail(event.target.value)}
            readOnly={!account.hasPassword}
            hint={account.hasPassword ? undefined : t('settings.managedAddress')}
          />
          <NameField defaultValue={account.name} />
          {email.toLowerCase() !== account.email && (
            <PasswordField label={t('currentPassword')} hint={t('settings.confirmAddress')} />
          )}
        </div>
      </ActionForm>
    </Card>
  );
}
