import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SignedIn } from '../../../../contract/accounts.js';
import type { InvitationPreview } from '../../../../contract/members.js';
import { ApiError, api } from '../../../lib/api.js';
import { keepStorageFor } from '../../../lib/personal-storage.js';
import { returnPath } from '../../../lib/return-path.js';
import { checkSession } from '../../../lib/session.js';
import { toast } from '../../../lib/toast.js';
import { ActionForm, type FormValues } from '../../../ui/action-form.js';
import { Alert } from '../../../ui/alert.js';
import { Checkbox } from '../../../ui/checkbox.js';
import { Field } from '../../../ui/field.js';
import { QueryState } from '../../../ui/states.js';
import { CodeField, EmailField, NameField, NewPasswordField } from '../fields.js';
import { EntryCard } from './entry-card.js';
import { destinationOf } from './send-on.js';

const SIGN_UP = '/api/auth/signup';

/** A link that lost its token is refused like any other bad one. */
const linkToken = (): string => new URLSearchParams(location.search).get('token') || 'missing';

function useLeaveFor(): (href: string) => Promise<void> {
  const client = useQueryClient();
  const navigate = useNavigate();
  return async (href) => {
    // The link is spent, so if the change of person reloads the page, it must not be this one.
    await checkSession(href);
    void client.resetQueries();
    await navigate({ href, replace: true });
  };
}

/** Sends a form that ends in a session, and goes where that person belongs. */
function useEnter(path: string): (values: object) => Promise<void> {
  const leaveFor = useLeaveFor();
  return async (values) => {
    const { user } = await api.post<SignedIn>(path, { ...values, token: linkToken() });
    if (path === SIGN_UP) keepStorageFor(user.id);
    await leaveFor(destinationOf(user));
  };
}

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

export function SetupPage(): ReactNode {
  const enter = useEnter('/api/auth/setup');
  const setUp = (values: FormValues) => enter({ ...values, expertAccess: 'expertAccess' in values });
  const { t } = useTranslation('accounts');
  return (
    <EntryCard title={t('setup.title')} description={t('setup.description')}>
      <ActionForm wide submitLabel={t('setup.submit')} action={setUp}>
        <NameField name="organizationName" label={t('organizationName')} />
        <NameField />
        <EmailField />
        <NewPasswordField />
        <Field inline label={t('setup.experts')} hint={t('setup.expertsHint')}>
          <Checkbox name="expertAccess" />
        </Field>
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
      if (!(error instanceof ApiError && error.reply.code === 'code_required')) throw error;
      setNeedsCode(true);
    });
  const path = `/api/auth/invitation?token=${encodeURIComponent(linkToken())}`;
  const invitation = useQuery({ queryKey: [path], queryFn: () => api.get<InvitationPreview>(path) });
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
