import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Account, NotificationSwitches } from '../../../../contract/accounts/accounts.js';
import { api } from '../../../lib/api.js';
import { describeError } from '../../../lib/describe-error.js';
import { toast } from '../../../lib/toast.js';
import { useSignInOptions } from '../../../shared/use-sign-in-options.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { Field } from '../../../ui/forms/field.js';
import { Switch } from '../../../ui/forms/switch.js';
import { useRefresh } from '../use-account.js';

type SwitchName = keyof NotificationSwitches;

function NotificationSwitch({ name, saved }: { name: SwitchName; saved: boolean }): ReactNode {
  const { t } = useTranslation('accounts');
  const change = useMutation({
    mutationFn: (on: boolean) => api.patch('/api/auth/account', { notifications: { [name]: on } }),
    onSuccess: useRefresh(),
    onError: (error) => toast({ title: t('saveFailed'), description: describeError(error), tone: 'danger' }),
    scope: { id: name },
  });
  const isOn = change.isPending ? change.variables : saved;
  return (
    <Field
      inline
      label={t(`notifications.${name}`)}
      hint={t(isOn ? 'security.on' : 'security.off')}
      className="border-t py-3 last:pb-0"
    >
      <Switch checked={isOn} onCheckedChange={(on) => change.mutate(on)} />
    </Field>
  );
}

export function NotificationsCard({ account, names }: { account: Account; names: SwitchName[] }): ReactNode {
  const { t } = useTranslation('accounts');
  const hasNoMail = useSignInOptions().data?.mail === false;
  return (
    <Card>
      <CardHeader
        title={t('notifications.title')}
        description={t(hasNoMail ? 'notifications.noMail' : 'notifications.description')}
      />
      {names.map((name) => (
        <NotificationSwitch key={name} name={name} saved={account.notifications[name]} />
      ))}
    </Card>
  );
}
