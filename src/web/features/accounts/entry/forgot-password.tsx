import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../lib/api.js';
import { toast } from '../../../lib/toast.js';
import { useSignInOptions } from '../../../shared/use-sign-in-options.js';
import { Alert } from '../../../ui/alert.js';
import type { FormValues } from '../../../ui/forms/action-form.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { EmailField } from '../fields.js';

export function ForgotPassword(): ReactNode {
  const { t } = useTranslation('accounts');
  const title = t('recovery.title');
  const button = (onClick?: () => void) => (
    <button type="button" className="link" onClick={onClick}>
      {t('login.forgot')}
    </button>
  );
  if (!useSignInOptions().data?.mail)
    return button(() => toast({ title, description: t('recovery.askAdministrator') }));

  const send = async (values: FormValues) => {
    await api.post('/api/auth/forgot-password', values);
    return <Alert tone="success">{t('recovery.sent')}</Alert>;
  };
  return (
    <FormDialog
      title={title}
      description={t('recovery.description')}
      submitLabel={t('recovery.send')}
      action={send}
      trigger={button()}
    >
      <EmailField />
    </FormDialog>
  );
}
