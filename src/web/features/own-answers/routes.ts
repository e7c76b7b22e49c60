import { type AnyRoute, createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { portalRoute } from '../../shared/portal/portal-route.js';

export const routes: AnyRoute[] = [
  createRoute({
    getParentRoute: () => portalRoute,
    path: '/portal/answers',
    component: lazyRouteComponent(() => import('./own-answers-page.js'), 'OwnAnswersPage'),
  }),
];
