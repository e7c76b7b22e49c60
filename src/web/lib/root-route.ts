import { createRootRoute } from '@tanstack/react-router';

/** The parent of every top-level route. It lives apart from the router, which imports the features. */
export const rootRoute = createRootRoute();
