import { Link } from '@tanstack/react-router';
import { LogIn } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.js';
import { useSignInOptions } from '../use-sign-in-options.js';

const AccountMenu = lazy(async () => ({ default: (await import('./account-menu.js')).AccountMenu }));

/** A visitor gets a link, and loads none of the menu's code. */
export function AccountControl(): ReactNode {
  const { t } = useTranslation();
  const signIn = (
    <Button asChild variant="ghost" size="sm">
      <Link to="/login">
        <LogIn className="sm:hidden rtl:-scale-x-100" />
        <span className="max-sm:sr-only">{t('account.signIn')}</span>
      </Link>
    </Button>
  );
  if (!useSignInOptions().data?.hasSession) return signIn;
  return (
    <Suspense>
      <AccountMenu signedOut={signIn} />
    </Suspense>
  );
}
