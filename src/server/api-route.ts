import type { ListedFeature } from './app.js';

type Listed = Extract<ListedFeature, { routes: unknown }>['routes'][number];

type Described<Route> = Route extends { method: infer Method; url: infer Url; types?: infer Types }
  ? string extends Url
    ? never
    : { method: Method; url: Url } & NonNullable<Types>
  : never;

/** Every route as `{ method, url, body, reply }`. The web app imports it as `#api-route`. */
export type ApiRoute = Described<Listed>;
