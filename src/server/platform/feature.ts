import type { FastifyInstance } from 'fastify';
import type { Identify } from './access/identity.js';
import type { Listener, Listening } from './hooks.js';
import type { Route } from './http/define-route.js';
import type { Job } from './jobs/job.js';
import type { Platform } from './platform.js';
import type { Store } from './store.js';
import type { TendMemory } from './tend-memory.js';

/** Takes and returns JSON, as it may be called through the data folder's socket. */
export type AdminCommand = (store: Store, input: unknown, features: Listening) => Promise<unknown>;

/** All that a feature folder gives the application. */
export interface Feature {
  routes?: readonly Route[];
  jobs?: readonly Job<Platform>[];
  commands?: Readonly<Record<string, AdminCommand>>;
  /** For the hooks of the platform, and of features below this one. */
  listeners?: readonly Listener[];
  /** Recognises one kind of credential, such as a session or an API key. */
  identify?: Identify;
  /** The origins, besides our own, that may frame the page at this path and query. */
  frameAncestors?(store: Store, url: string): Promise<string[]>;
  /** For a feature that keeps tenants' text in memory. */
  tendMemory?: TendMemory;
  /** Runs before the feature's routes are added; hooks and body parsers set on `app` apply to those routes only. */
  setUp?(platform: Platform, app: FastifyInstance): Promise<void>;
}
