import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Globe, LogOut, type LucideIcon, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Role } from '../../../contract/accounts/roles.js';
import { cn } from '../../lib/cn.js';
import { describeError } from '../../lib/describe-error.js';
import { signOut } from '../../lib/session.js';
import { toast } from '../../lib/toast.js';
import { Directed } from '../../ui/directed.js';
import { Field } from '../../ui/forms/field.js';
import { Select } from '../../ui/forms/select.js';
import { MENUS, settingsPathOf } from './menu.js';
import { usePortalUser } from './use-portal-user.js';

interface NavigationProps {
  role: Role;
  onRoleChange(role: Role): void;
  iconsOnly?: boolean;
  onNavigate?(): void;
}

const ROW =
  'flex h-9 md:h-8 w-full items-center gap-3 rounded-lg px-3 font-medium text-muted-foreground hover:bg-muted hover:text-foreground aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent';

export function PortalNavigation({ role, onRoleChange, iconsOnly, onNavigate }: NavigationProps): ReactNode {
  const { t } = useTranslation('portal');
  const { roles, name, email } = usePortalUser();
  const logout = useMutation({
    mutationFn: () => signOut('/login'),
    onError: (error) => toast({ title: t('logoutFailed'), description: describeError(error), tone: 'danger' }),
  });

  const content = (Icon: LucideIcon, label: string): ReactNode => (
    <>
      <Icon />
      <span className={cn('truncate', iconsOnly && 'sr-only')}>{label}</span>
    </>
  );
  const link = (to: string, icon: LucideIcon, label: string): ReactNode => (
    <Link
      key={to}
      to={to}
      title={iconsOnly ? label : undefined}
      className={ROW}
      onClick={onNavigate}
      activeOptions={{ exact: to === '/', includeSearch: false }}
    >
      {content(icon, label)}
    </Link>
  );

  return (
    <nav aria-label={t('navigation')} className="flex min-h-0 grow flex-col gap-4 overflow-y-auto p-3">
      {!iconsOnly && (
        <Field label={t('viewAs')} hint={t(`roles.${role}.description`)} className="px-1">
          <Select
            value={role}
            onValueChange={onRoleChange}
            options={roles.map((value) => ({ value, label: t(`roles.${value}.label`) }))}
          />
        </Field>
      )}
      <div className="grow space-y-3">
        {[...new Set(MENUS[role].map(({ group }) => group))].map((group) => (
          <ul
            key={group ?? ''}
            aria-label={group && t(`groups.${group}`)}
            className={cn(group && iconsOnly && 'border-t pt-3')}
          >
            {group && !iconsOnly && (
              <li aria-hidden className="px-3 pb-1 text-xs font-medium text-muted-foreground">
                {t(`groups.${group}`)}
              </li>
            )}
            {MENUS[role].map(
              ({ to, icon, label, ...item }) =>
                item.group === group && <li key={to}>{link(to, icon, t(`menu.${label}`))}</li>,
            )}
          </ul>
        ))}
      </div>
      <div className="space-y-0.5 border-t pt-3">
        {link(settingsPathOf(role), Settings, t('settings'))}
        {link('/', Globe, t('publicSite'))}
        <button
          type="button"
          title={iconsOnly ? t('logout') : undefined}
          className={ROW}
          disabled={logout.isPending}
          onClick={() => logout.mutate()}
        >
          {content(LogOut, t('logout'))}
        </button>
      </div>
      {!iconsOnly && (
        <p className="truncate px-3 text-xs text-muted-foreground">
          <span className="block truncate font-medium text-foreground">
            <Directed>{name}</Directed>
          </span>
          <Directed>{email}</Directed>
        </p>
      )}
    </nav>
  );
}
