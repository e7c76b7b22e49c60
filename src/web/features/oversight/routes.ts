import { type AnyRoute, createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { portalRoute } from '../../shared/portal/portal-route.js';

const PAGES = {
  '/portal/hitl-review': lazyRouteComponent(() => import('./queue-page.js'), 'EnterpriseQueuePage'),
  '/expert/hitl-review': lazyRouteComponent(() => import('./queue-page.js'), 'ExpertQueuePage'),
  '/hitl-review': lazyRouteComponent(() => import('./two-pane-page.js'), 'TwoPanePage'),
  '/portal/requests/$id': lazyRouteComponent(() => import('./request-page.js'), 'RequestPage'),
  '/portal/decisions': lazyRouteComponent(() => import('./records-page.js'), 'RecordsPage'),
  '/expert/governance': lazyRouteComponent(() => import('./governance-page.js'), 'GovernancePage'),
};

export const routes: AnyRoute[] = Object.entries(PAGES).map(([path, component]) =>
  createRoute({ getParentRoute: () => portalRoute, path, component }),
);
