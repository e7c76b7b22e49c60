import { type AnyRoute, createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { portalRoute } from '../../shared/portal/portal-route.js';

export const routes: AnyRoute[] = [
  createRoute({
    getParentRoute: () => portalRoute,
    path: '/portal/profile',
    component: lazyRouteComponent(() => import('./profile-page.js'), 'ProfilePage'),
  }),
];
