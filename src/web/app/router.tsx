import { type AnyRoute, createRouter, parseSearchWith, stringifySearchWith } from '@tanstack/react-router';
import { rootRoute } from '../lib/root-route.js';
import { ErrorState, LoadingState } from '../ui/states.js';
import { homeRoute } from './home-route.js';
import { NotFoundPage } from './not-found-page.js';

const featureRoutes = import.meta.glob<AnyRoute[]>('../features/*/routes.{ts,tsx}', { eager: true, import: 'routes' });

/** Hangs each route under the parent it names, so a layout needs no list of its pages. */
function buildTree(routes: AnyRoute[]): AnyRoute {
  const children = new Map<AnyRoute, Set<AnyRoute>>();
  const attach = (route: AnyRoute) => {
    if (route === rootRoute) return;
    const parent: AnyRoute = route.options.getParentRoute();
    children.set(parent, (children.get(parent) ?? new Set<AnyRoute>()).add(route));
    attach(parent);
  };
  routes.forEach(attach);
  for (const [parent, own] of children) parent.addChildren([...own]);
  return rootRoute;
}

/** The router reads a query's values as JSON, which would turn clause 12.10 into clause 12.1. */
function parseExactly(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (typeof value === 'number' && String(value) !== text) throw new Error('This number is a text.');
  return value;
}

export const router = createRouter({
  parseSearch: parseSearchWith(parseExactly),
  stringifySearch: stringifySearchWith(JSON.stringify, parseExactly),
  routeTree: buildTree([homeRoute, ...Object.values(featureRoutes).flat()]),
  defaultPreload: 'intent',
  scrollRestoration: true,
  // In the portal it is this box that scrolls, not the window.
  scrollToTopSelectors: ['#content'],
  notFoundMode: 'root',
  defaultNotFoundComponent: NotFoundPage,
  defaultPendingComponent: () => <LoadingState />,
  // Reloading also mends the commonest cause: a script that an update has replaced.
  defaultErrorComponent: ({ error }) => <ErrorState error={error} onRetry={() => location.reload()} />,
});
