import { type AnyRoute, createRoute, lazyRouteComponent, notFound } from '@tanstack/react-router';
import { REGISTER_NAMES, type RegisterName } from '../../../contract/registers/declaration.js';
import { portalRoute } from '../../shared/portal/portal-route.js';

const RegisterPage = lazyRouteComponent(() => import('./list/register-page.js'), 'RegisterPage');
const getParentRoute = () => portalRoute;

/** Written out, since the build lists the pages by reading this file. */
const LISTS: Record<RegisterName, string> = {
  risks: '/portal/registers/risks',
  suppliers: '/portal/registers/suppliers',
  incidents: '/portal/registers/incidents',
  findings: '/portal/registers/findings',
  processing: '/portal/registers/processing',
  requests: '/portal/registers/requests',
};

const ENTRY_PAGES = {
  '/portal/registers/entries/$id': lazyRouteComponent(() => import('./entry/entry-page.js'), 'FindEntryPage'),
  '/portal/registers/$register/new': lazyRouteComponent(() => import('./entry/entry-page.js'), 'NewEntryPage'),
  '/portal/registers/$register/$id': lazyRouteComponent(() => import('./entry/entry-page.js'), 'EntryPage'),
};

function beforeLoad({ params: { register } }: { params: { register?: string } }): void {
  if (register && !Object.hasOwn(LISTS, register)) throw notFound();
}

export const routes: AnyRoute[] = [
  ...REGISTER_NAMES.map((name) =>
    createRoute({ getParentRoute, path: LISTS[name], component: () => <RegisterPage name={name} /> }),
  ),
  ...Object.entries(ENTRY_PAGES).map(([path, component]) =>
    createRoute({ getParentRoute, path, component, beforeLoad }),
  ),
];
