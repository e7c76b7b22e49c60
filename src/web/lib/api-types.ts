import type { ApiRoute } from '#api-route';

export type Method = ApiRoute['method'];
type RouteFor<Verb extends Method> = Extract<ApiRoute, { method: Verb }>;

type Pattern<Url> = Url extends `${infer Start}:${string}/${infer Rest}`
  ? `${Start}${string}/${Pattern<Rest>}`
  : Url extends `${infer Start}:${string}`
    ? `${Start}${string}`
    : Url;

/** A route's address with its ids filled in, and perhaps a query. In a variable it needs `as const`. */
export type PathFor<Verb extends Method> = `${Pattern<RouteFor<Verb>['url']>}${'' | `?${string}`}`;

type FitsSegment<Given, Declared> = Declared extends `:${string}` ? true : Given extends Declared ? true : false;

type Fits<Path, Url> = Url extends `${infer Declared}/${infer UrlRest}`
  ? Path extends `${infer Given}/${infer PathRest}`
    ? FitsSegment<Given, Declared> extends true
      ? Fits<PathRest, UrlRest>
      : false
    : false
  : Path extends `${string}/${string}`
    ? false
    : FitsSegment<Path, Url>;

type Fitting<Route, Path> = Route extends { url: infer Url } ? (true extends Fits<Path, Url> ? Route : never) : never;

type Exactly<Route, Path> = Route extends { url: infer Url } ? (Path extends Url ? Route : never) : never;

/** As in the server's router, a literal address wins over one with an id in that place. */
type Chosen<Routes, Path> = [Exactly<Routes, Path>] extends [never] ? Fitting<Routes, Path> : Exactly<Routes, Path>;

/** Comparing every path with every route is more than the compiler allows, so they are grouped by how they begin. */
type GroupOf<Path> = Path extends `/api/${infer First}/${string}` ? First : Path;
type Groups = { [Route in ApiRoute as `${Route['method']} ${GroupOf<Route['url']>}`]: Route };

type RouteAt<Verb extends Method, Path> = Path extends `${infer Bare}?${string}`
  ? RouteAt<Verb, Bare>
  : Chosen<Groups[`${Verb} ${GroupOf<Path> & string}` & keyof Groups], Path>;

type Part<Route, Name extends 'body' | 'reply'> = Route extends Record<Name, infer Value> ? Value : never;

export type ReplyAt<Verb extends Method, Path> = [RouteAt<Verb, Path>] extends [never]
  ? unknown
  : Part<RouteAt<Verb, Path>, 'reply'>;

export type BodyAt<Verb extends Method, Path> = Part<RouteAt<Verb, Path>, 'body'>;

declare const fromForm: unique symbol;

/** Marks what a form's controls hold. Their names are known only when the page runs, so only the server checks them. */
export interface FromForm {
  [fromForm]: true;
}

/** What follows the path in a call. Nothing fits if no route has that path. */
export type BodyArguments<Verb extends Method, Path> = [BodyAt<Verb, Path>] extends [never]
  ? [noSuchRoute: never]
  : undefined extends BodyAt<Verb, Path>
    ? [body?: BodyAt<Verb, Path>]
    : [body: BodyAt<Verb, Path> | FromForm];
