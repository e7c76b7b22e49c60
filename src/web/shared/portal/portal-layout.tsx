import { Navigate, Outlet, useLocation, useNavigate } from '@tanstack/react-router';
import { PanelLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '../../../contract/accounts/me.js';
import type { Role } from '../../../contract/accounts/roles.js';
import { cn } from '../../lib/cn.js';
import { readSaved, save } from '../../lib/storage.js';
import { Directed } from '../../ui/directed.js';
import { IconButton } from '../../ui/icon-button.js';
import { LanguageMenu } from '../../ui/language-menu.js';
import { Logo } from '../../ui/logo.js';
import { Sheet } from '../../ui/overlays/sheet.js';
import { QueryState } from '../../ui/states.js';
import { ThemeToggle } from '../../ui/theme-toggle.js';
import { Detour } from '../detour.js';
import { useMe } from '../use-me.js';
import { HandedLinkNotice } from './handed-link-notice.js';
import { defaultPathOf, MENUS, settingsPathOf } from './menu.js';
import { NotificationBell } from './notification-bell.js';
import { PortalNavigation } from './portal-navigation.js';
import { PortalUserContext } from './use-portal-user.js';
import { useSidebar } from './use-sidebar.js';

const ROLE_KEY = 'role';

/** The chosen role, unless a link has led to a page that only another of the user's roles lists. */
function viewedRole(roles: Role[], chosen: string | undefined, path: string): Role {
  const preferred = [...roles.filter((role) => role === chosen), ...roles];
  const lists = (role: Role) =>
    settingsPathOf(role) === path || MENUS[role].some(({ to }) => `${path}/`.startsWith(`${to}/`));
  return (preferred.find(lists) ?? preferred[0]) as Role;
}

function Frame({ user }: { user: User }): ReactNode {
  const { t } = useTranslation('portal');
  const { t: common } = useTranslation();
  const { expanded, drawerOpen, setDrawerOpen, toggle } = useSidebar();
  const navigate = useNavigate();
  const [chosen, setChosen] = useState(() => readSaved(ROLE_KEY));
  const role = viewedRole(user.roles, chosen, useLocation().pathname);

  const onRoleChange = (next: Role) => {
    save(ROLE_KEY, next);
    setChosen(next);
    setDrawerOpen(false);
    dispatchEvent(new CustomEvent('roleChange', { detail: next }));
    void navigate({ to: defaultPathOf(next) });
  };

  return (
    <div className="flex h-dvh">
      <a
        href="#content"
        className="absolute start-2 -top-20 z-40 rounded-lg bg-card px-4 py-2.5 font-medium focus:top-2"
      >
        {common('site.skip')}
      </a>
      <aside className={cn('hidden shrink-0 flex-col border-e bg-surface md:flex', expanded ? 'w-80' : 'w-16')}>
        <div className="flex h-14 shrink-0 items-center px-4">
          <div className={cn('overflow-hidden whitespace-nowrap', !expanded && 'w-8')}>
            <Logo />
          </div>
        </div>
        <PortalNavigation role={role} onRoleChange={onRoleChange} iconsOnly={!expanded} />
      </aside>
      <Sheet side="start" title={common('product')} open={drawerOpen} onOpenChange={setDrawerOpen}>
        <PortalNavigation role={role} onRoleChange={onRoleChange} onNavigate={() => setDrawerOpen(false)} />
      </Sheet>
      <div className="flex min-w-0 grow flex-col">
        <header className="flex h-14 shrink-0 items-center gap-2 border-b px-3">
          <IconButton label={t('toggleSidebar')} onClick={toggle}>
            <PanelLeft className="rtl:-scale-x-100" />
          </IconButton>
          <p className="grow truncate font-medium">
            <Directed>{user.organizationName}</Directed>
          </p>
          <NotificationBell />
          <LanguageMenu />
          <ThemeToggle />
        </header>
        <HandedLinkNotice />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <main id="content" tabIndex={0} className="relative min-h-0 grow overflow-y-auto outline-none">
          <Outlet />
        </main>
      </div>
    </div>
  );
}

/** Sends away whoever does not belong here. The server decides all the same what each person may see. */
export function PortalLayout(): ReactNode {
  return (
    <QueryState query={useMe()}>
      {(me) => {
        if (!me) return <Detour to="/login" />;
        if (!me.abilities.includes('organization.enter')) return <Navigate to="/" replace />;
        if (me.twoFactorRequired) return <Detour to="/two-factor" />;
        return (
          <PortalUserContext value={me}>
            <Frame user={me} />
          </PortalUserContext>
        );
      }}
    </QueryState>
  );
}
