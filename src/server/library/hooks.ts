import type { Scope } from '../platform/access/authorize.js';
import { defineHook } from '../platform/hooks.js';
import type { Platform } from '../platform/platform.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';

/** In the transaction that stores a file, before it has been read. */
export const versionAdded = defineHook<TenantWriter>();

/** In the transaction that deletes a document, after its versions are gone. */
export const documentDeleted = defineHook<{ platform: Platform; tx: TenantWriter }>();

/** No file waits to be read. A listener does one step of its own work, and says whether there was any. */
export const libraryIdle = defineHook<{ platform: Platform; scope: Scope; signal: AbortSignal }, boolean>();
