import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Language } from '../../../contract/languages.js';
import type { Scope } from '../access/authorize.js';
import type { Access } from '../access/can.js';
import type { RateLimit } from '../access/limit-rate.js';
import type { WorkQueue } from '../limit-concurrency.js';
import type { Platform } from '../platform.js';
import type { UploadShape } from './read-upload.js';

/** For a reply that is not JSON: the handler returns text, bytes or a stream, and may set a closer type. */
export interface RawReply {
  contentType: string;
  /** The types that the handler chooses between, for the API's description. */
  closerTypes?: readonly string[];
  /** The handler answers 302. */
  redirects?: boolean;
}

type Output<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

export interface RouteContext<Rule extends Access, Params, Query, Body> {
  platform: Platform;
  scope: Rule extends 'open' ? undefined : Scope;
  params: Output<Params>;
  query: Output<Query>;
  body: Output<Body>;
  /** The language that the caller asked for. */
  language: Language;
  request: FastifyRequest;
  reply: FastifyReply;
}

interface RouteSpec<Rule extends Access, Params, Query, Body, Reply> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** An `:organizationId` that is not the caller's own gives 404. */
  url: string;
  summary: string;
  /** For the API's description: what a caller must know that the schemas do not say. */
  description?: string;
  access: Rule;
  params?: Params;
  query?: Query;
  body?: Body;
  /** The form that the handler gives `readUpload` or `receiveFile`. */
  upload?: UploadShape<z.ZodType>;
  /** The handler uses `replyOrStream`. */
  streams?: boolean;
  /** The handler passes `idempotencyKeyOf(request)` to its command. */
  idempotent?: boolean;
  /** Fields that the schema does not name are stripped. */
  reply: Reply;
  bodyLimit?: number;
  /** Per network address, in place of the limit that all other writes share. */
  rateLimit?: RateLimit;
  /** The queue that the handler will wait in. While it is full, a request is refused before it reaches the database. */
  queue?: WorkQueue;
  /** For a route that relies on no cookie, such as a signed webhook. */
  allowCrossSite?: boolean;
  handle(
    context: RouteContext<Rule, Params, Query, Body>,
  ): Promise<Reply extends z.ZodType ? z.output<Reply> : unknown>;
}

export type Route = RouteSpec<Access, z.ZodType, z.ZodType, z.ZodType, z.ZodType | RawReply>;

/** A route that remembers what it takes and gives, which is where the web app's calls get their types. */
export interface TypedRoute<Method extends Route['method'], Url extends string, Body, Reply> extends Route {
  method: Method;
  url: Url;
  /** Never set. */
  types?: { body: Body; reply: Reply };
}

type Sent<Body, Upload> = Body extends z.ZodType ? z.input<Body> : Upload extends object ? FormData : undefined;

/** Gives the handler the types of its schemas, and a scope unless the route is open. */
export function defineRoute<
  Method extends Route['method'],
  const Url extends string,
  Rule extends Access,
  Reply extends z.ZodType | RawReply,
  Params extends z.ZodType | undefined = undefined,
  Query extends z.ZodType | undefined = undefined,
  Body extends z.ZodType | undefined = undefined,
  Upload extends Route['upload'] = undefined,
>(
  route: RouteSpec<Rule, Params, Query, Body, Reply> & { method: Method; url: Url; upload?: Upload },
): TypedRoute<Method, NoInfer<Url>, Sent<Body, Upload>, Output<Reply>> {
  return route as never;
}
