import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { returnHere } from '../../lib/return-path.js';

/** Leads back to this page, where the visitor's chats then are the account's. */
export function SignUpLink({ to }: { to: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Link to={to} search={returnHere()} className="link me-3">
      {t('account.signUp')}
    </Link>
  );
}
