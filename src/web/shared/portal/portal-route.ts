import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../../lib/root-route.js';

/** The parent of every page behind sign-in. It has no path of its own, so its pages give theirs in full. */
export const portalRoute = createRoute({
  getParentRoute: () => rootRoute,
  id: 'portal',
  component: lazyRouteComponent(() => import('./portal-layout.js'), 'PortalLayout'),
});
