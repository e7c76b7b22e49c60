import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, FailedCallError } from '../../../lib/api.js';
import { describeError } from '../../../lib/describe-error.js';
import { returnPath } from '../../../lib/return-path.js';
import { toast } from '../../../lib/toast.js';
import { forgetLoadedData, useMe } from '../../../shared/use-me.js';
import { useSignInOptions } from '../../../shared/use-sign-in-options.js';
import { Alert } from '../../../ui/alert.js';
import { Button } from '../../../ui/button.js';
import { type FormValues, valuesOf } from '../../../ui/forms/action-form.js';
import { CodeField, EmailField, PasswordField } from '../fields.js';
import { EntryCard } from './entry-card.js';
import { ForgotPassword } from './forgot-password.js';
import { SendOn } from './send-on.js';

function SendHome(): ReactNode {
  const { data: me } = useMe();
  return me && <SendOn user={me} />;
}

export function LoginPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const client = useQueryClient();
  const options = useSignInOptions().data;
  const [needsCode, setNeedsCode] = useState(false);
  const providerError = new URLSearchParams(location.search).get('error');
  const showFailure = (error: Error) =>
    toast({ title: t('login.failed'), description: describeError(error), tone: 'danger' });

  const login = useMutation({
    mutationFn: (values: FormValues) => api.post('/api/auth/login', values),
    gcTime: 0,
    onSuccess({ user: { email } }) {
      toast({ title: t('login.succeeded'), description: t('login.welcome', { email }), tone: 'success' });
      return forgetLoadedData(client);
    },
    onError: (error) =>
      error instanceof FailedCallError && error.reply.code === 'code_required'
        ? setNeedsCode(true)
        : showFailure(error),
  });
  const singleSignOn = useMutation({
    mutationFn: () => api.post(`/api/auth/oidc?${new URLSearchParams({ next: returnPath() ?? '' })}`),
    onSuccess: ({ url }) => location.assign(url),
    onError: showFailure,
  });

  const signUp = (
    <Link to="/signup" search={{ next: returnPath() }} className="link">
      {t('login.signUp')}
    </Link>
  );
  return (
    <EntryCard title={t('login.title')} description={t('login.description')} footer={signUp}>
      {options?.hasSession && <SendHome />}
      {providerError && (
        <Alert tone="danger">
          {t(providerError === 'account_not_linked' ? 'login.providerNotLinked' : 'login.providerFailed')}
        </Alert>
      )}
      <form className="space-y-4" onSubmit={(event) => login.mutate(valuesOf(event))}>
        <EmailField autoComplete="username" onChange={() => setNeedsCode(false)} />
        <PasswordField />
        {needsCode && <CodeField hint={t('login.codeHint')} autoFocus />}
        <Button type="submit" className="w-full" loading={login.isPending}>
          {t(login.isPending ? 'login.pending' : 'login.title')}
        </Button>
      </form>
      {options?.identityProvider && (
        <Button
          variant="outline"
          className="w-full"
          loading={singleSignOn.isPending}
          onClick={() => singleSignOn.mutate()}
        >
          {t('login.withProvider', { provider: options.identityProvider })}
        </Button>
      )}
      <p className="text-center">
        <ForgotPassword />
      </p>
    </EntryCard>
  );
}
