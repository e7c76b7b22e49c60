import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, FailedCallError } from '../../../lib/api.js';
import { returnPath } from '../../../lib/return-path.js';
import { toast } from '../../../lib/toast.js';
import { Alert } from '../../../ui/alert.js';
import { ActionForm, type FormValues } from '../../../ui/forms/action-form.js';
import { QueryState } from '../../../ui/states.js';
import { CodeField, EmailField, NameField, NewPasswordField } from '../fields.js';
import { EntryCard } from './entry-card.js';
import { linkToken, SIGN_UP, useEnter, useLeaveFor } from './use-enter.js';

export function SignUpPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const signIn = (
    <Link to="/login" search={{ next: returnPath() }} className="link">
      {t('signUp.signIn')}
    </Link>
  );
  return (
    <EntryCard title={t('signUp.title')} description={t('signUp.description')} footer={signIn}>
      <ActionForm wide submitLabel={t('signUp.submit')} action={useEnter(SIGN_UP)}>
        <NameField />
        <EmailField />
        <NewPasswordField />
      </ActionForm>
    </EntryCard>
  );
}

export function JoinPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const enter = useEnter('/api/auth/join');
  const [needsCode, setNeedsCode] = useState(false);
  const join = (values: FormValues) =>
    enter(values).catch((error: unknown) => {
      if (!(error instanceof FailedCallError && error.reply.code === 'code_required')) throw error;
      setNeedsCode(true);
    });
  const path = `/api/auth/invitation?token=${encodeURIComponent(linkToken())}` as const;
  const invitation = useQuery({ queryKey: [path], queryFn: () => api.get(path) });
  return (
    <EntryCard title={t('join.title')} description={invitation.data && t('join.description', invitation.data)}>
      <QueryState query={invitation}>
        {({ hasFreeAccount }) => (
          <ActionForm wide submitLabel={t('join.submit')} action={join}>
            {hasFreeAccount && <Alert tone="accent">{t('join.freeAccount')}</Alert>}
            <NameField />
            <NewPasswordField onChange={() => setNeedsCode(false)} />
            {needsCode && <CodeField hint={t('login.codeHint')} autoFocus />}
          </ActionForm>
        )}
      </QueryState>
    </EntryCard>
  );
}

export function ResetPasswordPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const leaveFor = useLeaveFor();
  const reset = async (values: FormValues) => {
    await api.post('/api/auth/reset-password', { ...values, token: linkToken() });
    toast({ title: t('reset.succeeded'), tone: 'success' });
    await leaveFor('/login');
  };
  return (
    <EntryCard title={t('reset.title')} description={t('reset.description')}>
      <ActionForm wide submitLabel={t('reset.submit')} action={reset}>
        <NewPasswordField label={t('newPassword')} />
      </ActionForm>
    </EntryCard>
  );
}
