import { type AnyRoute, createRoute, lazyRouteComponent, type RouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../../lib/root-route.js';
import { portalRoute } from '../../shared/portal/portal-route.js';

const page = (parent: AnyRoute, path: string, component: RouteComponent): AnyRoute =>
  createRoute({ getParentRoute: () => parent, path, component });

const joining = () => import('./entry/joining-pages.js');
const settings = () => import('./settings/settings-pages.js');

// biome-ignore format: one line each
export const routes: AnyRoute[] = [
  page(rootRoute, '/login', lazyRouteComponent(() => import('./entry/login-page.js'), 'LoginPage')),
  page(rootRoute, '/signup', lazyRouteComponent(joining, 'SignUpPage')),
  page(rootRoute, '/setup', lazyRouteComponent(() => import('./entry/setup-page.js'), 'SetupPage')),
  page(rootRoute, '/join', lazyRouteComponent(joining, 'JoinPage')),
  page(rootRoute, '/reset-password', lazyRouteComponent(joining, 'ResetPasswordPage')),
  page(rootRoute, '/two-factor', lazyRouteComponent(() => import('./entry/two-factor-page.js'), 'TwoFactorPage')),
  page(rootRoute, '/account', lazyRouteComponent(settings, 'AccountPage')),
  page(portalRoute, '/portal/settings', lazyRouteComponent(settings, 'PortalSettingsPage')),
  page(portalRoute, '/expert/settings', lazyRouteComponent(settings, 'ExpertSettingsPage')),
  page(portalRoute, '/portal/members', lazyRouteComponent(() => import('./members/members-page.js'), 'MembersPage')),
  page(portalRoute, '/expert/organizations', lazyRouteComponent(() => import('./members/organizations-page.js'), 'OrganizationsPage')),
];
