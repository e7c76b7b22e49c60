import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Enrolment } from '../../../../contract/accounts/accounts.js';
import type { User } from '../../../../contract/accounts/me.js';
import { api } from '../../../lib/api.js';
import { toast } from '../../../lib/toast.js';
import { Detour } from '../../../shared/detour.js';
import { forgetLoadedData, useMe } from '../../../shared/use-me.js';
import { useSignOut } from '../../../shared/use-sign-out.js';
import { ActionForm, type FormValues } from '../../../ui/forms/action-form.js';
import { QueryState } from '../../../ui/states.js';
import { CopyableText } from '../copyable-text.js';
import { CodeField, PasswordField } from '../fields.js';
import { useAccount } from '../use-account.js';
import { EntryCard } from './entry-card.js';
import { QrCode } from './qr-code.js';
import { SendOn } from './send-on.js';

function Begin({ onBegun }: { onBegun(enrolment: Enrolment): void }): ReactNode {
  const { t } = useTranslation('accounts');
  const begin = async (values: FormValues) => onBegun(await api.post('/api/auth/two-factor/enable', values));
  return (
    <QueryState query={useAccount()}>
      {({ hasPassword }) => (
        <ActionForm wide submitLabel={t('twoFactor.begin')} action={begin}>
          {hasPassword && <PasswordField />}
        </ActionForm>
      )}
    </QueryState>
  );
}

function Steps({ user }: { user: User }): ReactNode {
  const { t } = useTranslation('accounts');
  const client = useQueryClient();
  const [enrolment, setEnrolment] = useState<Enrolment>();
  const verify = async (values: FormValues) => {
    await api.post('/api/auth/two-factor/verify', values);
    if (enrolment) toast({ title: t('twoFactor.enabled'), tone: 'success' });
    await forgetLoadedData(client);
  };
  if (!user.twoFactorEnabled && !enrolment) return <Begin onBegun={setEnrolment} />;
  return (
    <ActionForm wide submitLabel={t('twoFactor.verify')} action={verify}>
      {enrolment ? (
        <>
          <p className="font-medium">{t('twoFactor.scan')}</p>
          <QrCode text={enrolment.uri} label={t('twoFactor.qr')} />
          <CopyableText label={t('twoFactor.key')} lines={[enrolment.secret]} />
          <CopyableText
            label={t('twoFactor.keep')}
            lines={enrolment.recoveryCodes}
            hint={t('twoFactor.recoveryHint')}
          />
          <CodeField label={t('twoFactor.enter')} inputMode="numeric" />
        </>
      ) : (
        <CodeField hint={t('login.codeHint')} />
      )}
    </ActionForm>
  );
}

/** Sets up an authenticator, or asks for its code after a single sign-on. */
export function TwoFactorPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const me = useMe();
  const signOut = (
    <button type="button" className="link" onClick={useSignOut('/login')}>
      {t('twoFactor.signOut')}
    </button>
  );
  const description = t(me.data?.twoFactorRequired ? 'twoFactor.required' : 'twoFactor.optional');
  return (
    <EntryCard title={t('twoFactor.title')} description={description} footer={me.data?.twoFactorRequired && signOut}>
      <QueryState query={me}>
        {(user) => {
          if (!user) return <Detour to="/login" />;
          if (user.twoFactorEnabled && !user.twoFactorRequired) return <SendOn user={user} />;
          return <Steps user={user} />;
        }}
      </QueryState>
    </EntryCard>
  );
}
