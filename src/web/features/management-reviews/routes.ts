import { type AnyRoute, createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { portalRoute } from '../../shared/portal/portal-route.js';

const PAGES = {
  '/portal/management-reviews': lazyRouteComponent(() => import('./reviews-page.js'), 'ReviewsPage'),
  '/portal/management-reviews/$id': lazyRouteComponent(() => import('./minutes-page.js'), 'MinutesPage'),
};

export const routes: AnyRoute[] = Object.entries(PAGES).map(([path, component]) =>
  createRoute({ getParentRoute: () => portalRoute, path, component }),
);
