import { Link } from '@tanstack/react-router';
import { CircleUser } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.js';
import { Directed } from '../../ui/directed.js';
import {
  DropdownMenu,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuSeparator,
} from '../../ui/overlays/dropdown-menu.js';
import { homePathOf } from '../portal/home-path.js';
import { useMe } from '../use-me.js';
import { useSignOut } from '../use-sign-out.js';

/** `signedOut` is shown when the session turns out to have ended. */
export function AccountMenu({ signedOut }: { signedOut: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { data: me, isPending } = useMe();
  const signOut = useSignOut('/');
  if (!me) return isPending ? null : signedOut;
  const hasPortal = me.abilities.includes('organization.enter');
  const trigger = (
    <Button variant="ghost" size="icon" aria-label={t('account.menu')}>
      <CircleUser />
    </Button>
  );
  return (
    <DropdownMenu trigger={trigger}>
      <DropdownMenuLabel>
        <Directed>{me.email}</Directed>
      </DropdownMenuLabel>
      <DropdownMenuItem asChild>
        <Link to={hasPortal ? homePathOf(me) : '/account'}>{t(hasPortal ? 'account.portal' : 'account.settings')}</Link>
      </DropdownMenuItem>
      <DropdownMenuSeparator />
      <DropdownMenuItem onSelect={signOut}>{t('account.signOut')}</DropdownMenuItem>
    </DropdownMenu>
  );
}
