import { type AnyRoute, createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { portalRoute } from '../../shared/portal/portal-route.js';

const PAGES = {
  '/portal/questionnaires': lazyRouteComponent(() => import('./list/questionnaires-page.js'), 'QuestionnairesPage'),
  '/portal/questionnaires/$id': lazyRouteComponent(() => import('./questionnaire-page.js'), 'QuestionnairePage'),
};

export const routes: AnyRoute[] = Object.entries(PAGES).map(([path, component]) =>
  createRoute({ getParentRoute: () => portalRoute, path, component }),
);
