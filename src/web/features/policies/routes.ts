import { type AnyRoute, createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../../lib/root-route.js';
import { portalRoute } from '../../shared/portal/portal-route.js';

const PAGES = {
  '/portal/templates': lazyRouteComponent(() => import('./templates-page.js'), 'TemplatesPage'),
  '/portal/templates/$template': lazyRouteComponent(() => import('./template-page.js'), 'TemplatePage'),
  '/portal/library/$id/edit': lazyRouteComponent(() => import('./edit-page.js'), 'EditPage'),
};

export const routes: AnyRoute[] = [
  ...Object.entries(PAGES).map(([path, component]) =>
    createRoute({ getParentRoute: () => portalRoute, path, component }),
  ),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/acknowledge',
    component: lazyRouteComponent(() => import('./acknowledge-page.js'), 'AcknowledgePage'),
  }),
];
