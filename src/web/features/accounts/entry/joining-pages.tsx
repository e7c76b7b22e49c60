import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SignedIn } from '../../../../contract/accounts.js';
import type { InvitationPreview } from '../../../../contract/members.js';
import { api } from '../../../lib/api.js';
import { toast } from '../../../lib/toast.js';
import { homePathOf } from '../../../shared/portal/home-path.js';
import { forgetLoadedData } from '../../../shared/use-me.js';
import { ActionForm, type FormValues } from '../../../ui/action-form.js';
import { QueryState } from '../../../ui/states.js';
import { EmailField, NameField, NewPasswordField } from '../fields.js';
import { EntryCard } from './entry-card.js';

/** A link that lost its token is refused like any other bad one. */
const linkToken = (): string => new URLSearchParams(location.search).get('token') || 'missing';

function useLeaveFor(): (to: string) => Promise<void> {
  const client = useQueryClient();
  const navigate = useNavigate();
  return async (to) => {
    void forgetLoadedData(client);
    await navigate({ to, replace: true });
  };
}

/** Sends a form that ends in a session, and goes where that person belongs. */
function useEnter(path: string): (values: FormValues) => Promise<void> {
  const leaveFor = useLeaveFor();
  return async (values) =>
    leaveFor(homePathOf((await api.post<SignedIn>(path, { ...values, token: linkToken() })).user));
}

export function SignUpPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const signIn = (
    <Link to="/login" className="link">
      {t('signUp.signIn')}
    </Link>
  );
  return (
    <EntryCard title={t('signUp.title')} description={t('signUp.description')} footer={signIn}>
      <ActionForm wide submitLabel={t('signUp.submit')} action={useEnter('/api/auth/signup')}>
        <NameField />
        <EmailField />
        <NewPasswordField />
      </ActionForm>
    </EntryCard>
  );
}

export function SetupPage(): ReactNode {
  const { t } = useTranslation('accounts');
  return (
    <EntryCard title={t('setup.title')} description={t('setup.description')}>
      <ActionForm wide submitLabel={t('setup.submit')} action={useEnter('/api/auth/setup')}>
        <NameField name="organizationName" label={t('organizationName')} />
        <NameField />
        <EmailField />
        <NewPasswordField />
      </ActionForm>
    </EntryCard>
  );
}

export function JoinPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const join = useEnter('/api/auth/join');
  const path = `/api/auth/invitation?token=${encodeURIComponent(linkToken())}`;
  const invitation = useQuery({ queryKey: [path], queryFn: () => api.get<InvitationPreview>(path) });
  return (
    <EntryCard title={t('join.title')} description={invitation.data && t('join.description', invitation.data)}>
      <QueryState query={invitation}>
        {() => (
          <ActionForm wide submitLabel={t('join.submit')} action={join}>
            <NameField />
            <NewPasswordField />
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
