import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '../../../../contract/accounts/me.js';
import { api } from '../../../lib/api.js';
import { toast } from '../../../lib/toast.js';
import { Badge } from '../../../ui/badge.js';
import { Button } from '../../../ui/button.js';
import { Card, CardHeader } from '../../../ui/card.js';
import type { FormValues } from '../../../ui/forms/action-form.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { CopyableText } from '../copyable-text.js';
import { NewPasswordField, PasswordField } from '../fields.js';
import { useRefresh } from '../use-account.js';
import { SettingRow } from './setting-row.js';

interface SecurityProps {
  user: User;
  hasPassword: boolean;
}

/** A dialog whose button, title and submit button say the same. */
const labelled = (label: string) => ({
  title: label,
  submitLabel: label,
  trigger: <Button variant="outline">{label}</Button>,
});

function TwoFactorActions({ user, hasPassword }: SecurityProps): ReactNode {
  const { t } = useTranslation('accounts');
  const refresh = useRefresh();
  if (!user.twoFactorEnabled) {
    return (
      <Button asChild variant="outline">
        <Link to="/two-factor">{t('security.enable')}</Link>
      </Button>
    );
  }
  const renew = async (values: FormValues) => {
    const { recoveryCodes } = await api.post('/api/auth/two-factor/recovery-codes', values);
    return (
      <CopyableText label={t('twoFactor.recoveryCodes')} lines={recoveryCodes} hint={t('twoFactor.recoveryHint')} />
    );
  };
  const disable = (values: FormValues) => api.post('/api/auth/two-factor/disable', values).then(refresh);
  const disableLabel = t(user.twoFactorMandatory ? 'security.replace' : 'security.disable');
  return (
    <>
      <FormDialog {...labelled(t('security.renew'))} description={t('security.renewDescription')} action={renew}>
        {hasPassword && <PasswordField />}
      </FormDialog>
      <FormDialog {...labelled(disableLabel)} description={t('security.disableDescription')} action={disable}>
        {hasPassword && <PasswordField />}
      </FormDialog>
    </>
  );
}

function requirementOf({ abilities, twoFactorMandatory }: User) {
  if (abilities.includes('heldAnswer.reviewAsExpert')) return 'security.requiredForExperts';
  return twoFactorMandatory ? 'security.requiredForAdmins' : 'twoFactor.optional';
}

export function SecurityCard({ user, hasPassword }: SecurityProps): ReactNode {
  const { t } = useTranslation('accounts');
  const changePassword = async (values: FormValues): Promise<undefined> => {
    await api.post('/api/auth/change-password', values);
    toast({ title: t('security.changed'), tone: 'success' });
  };
  const twoFactorTitle = (
    <>
      {t('twoFactor.title')}
      <Badge tone={user.twoFactorEnabled ? 'success' : 'neutral'}>
        {t(user.twoFactorEnabled ? 'security.on' : 'security.off')}
      </Badge>
    </>
  );
  return (
    <Card>
      <CardHeader title={t('security.title')} />
      <SettingRow title={twoFactorTitle} description={t(requirementOf(user))}>
        <TwoFactorActions user={user} hasPassword={hasPassword} />
      </SettingRow>
      {hasPassword && (
        <SettingRow title={t('password')} description={t('security.changeDescription')}>
          <FormDialog {...labelled(t('security.changePassword'))} action={changePassword}>
            <PasswordField name="currentPassword" label={t('currentPassword')} />
            <NewPasswordField name="newPassword" label={t('newPassword')} />
          </FormDialog>
        </SettingRow>
      )}
    </Card>
  );
}
