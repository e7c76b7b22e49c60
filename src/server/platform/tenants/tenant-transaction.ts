import { eq } from 'drizzle-orm';
import type { Scope } from '../access/authorize.js';
import { notFound } from '../api-error.js';
import type { Connection } from '../db/database.js';
import { setRole } from '../db/roles.js';
import { beginChange, type Queries, queriesOn, runTransaction } from '../db/run-transaction.js';
import type { Keyring } from '../keys/cipher.js';
import { createSealer, type Sealer } from '../keys/create-sealer.js';
import type { Store } from '../store.js';
import { type AuditDetails, type Tenant, tenants } from '../tables.js';
import { type AuditEvent, appendAudit, openingEvents } from './append-audit.js';
import { insertTenant } from './insert-tenant.js';

/** Sees one tenant's rows, whatever its queries ask for. Never hold it across a model or network call. */
export interface TenantReader extends Pick<Sealer, 'unseal'> {
  db: Queries;
  scope: Scope;
}

export interface TenantWriter extends TenantReader, Sealer {
  tenant: Tenant;
  /** Adds an entry to the tenant's chain, in this transaction. */
  audit(action: AuditEvent['action'], subject: string | null, details?: AuditDetails): void;
  /** Lets bookkeeping that nobody would audit, such as a heartbeat, commit without an entry. */
  skipAudit(): void;
  /** For `jobs.enqueue`. */
  connection: Connection;
}

function openingFor({ database }: Store, { tenantId }: Scope, begin: string): string {
  // `authorize` has checked that the id is a UUID.
  return `${begin}; ${setRole(database, 'app')}; SET LOCAL clauseway.tenant = '${tenantId}'`;
}

function keyringOf({ keys }: Store, tenant: Tenant | undefined): Keyring {
  return tenant ? keys.unwrapTenantKeys(tenant.id, tenant.keys) : [];
}

/** Like `readTenant`, for code that walks every table without knowing any. */
export function readTenantRaw<Result>(
  store: Store,
  scope: Scope,
  work: (connection: Connection, keyring: Keyring) => Promise<Result>,
): Promise<Result> {
  const opening = openingFor(store, scope, 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  return runTransaction(store.database, opening, async (connection) => {
    const [tenant] = await queriesOn(connection).select().from(tenants).where(eq(tenants.id, scope.tenantId));
    return work(connection, keyringOf(store, tenant));
  });
}

/** A read-only snapshot. A visitor who has written nothing has no tenant yet, and simply finds no rows. */
export function readTenant<Result>(
  store: Store,
  scope: Scope,
  work: (tx: TenantReader) => Promise<Result>,
): Promise<Result> {
  return readTenantRaw(store, scope, (connection, keyring) =>
    work({ db: queriesOn(connection), scope, unseal: createSealer(scope.tenantId, keyring).unseal }),
  );
}

async function lockTenant(db: Queries, store: Store, scope: Scope, events: AuditEvent[]): Promise<Tenant> {
  const lock = () => db.select().from(tenants).where(eq(tenants.id, scope.tenantId)).for('no key update');
  let [tenant] = await lock();
  if (!tenant && scope.actor.kind === 'visitor') {
    await insertTenant(db, store.keys, { id: scope.tenantId, kind: 'visitor', plan: null });
    [tenant] = await lock();
  }
  if (!tenant) throw notFound('organization');
  events.push(...openingEvents(tenant));
  return tenant;
}

/**
 * Changes one tenant's data. A tenant's changes take turns, on every server, so what `work` reads stays true until it
 * commits. A transaction that writes without calling `audit` is rolled back.
 */
export function changeTenant<Result>(
  store: Store,
  scope: Scope,
  work: (tx: TenantWriter) => Promise<Result>,
): Promise<Result> {
  return runTransaction(store.database, openingFor(store, scope, beginChange(store.database)), async (connection) => {
    const events: AuditEvent[] = [];
    const tenant = await lockTenant(queriesOn(connection), store, scope, events);
    let wrote = false;
    let accountedFor = false;
    const db = queriesOn(connection, (text) => {
      wrote ||= /\b(insert into|delete from|update \S+ set)\s/i.test(text);
    });
    const result = await work({
      ...createSealer(scope.tenantId, keyringOf(store, tenant)),
      db,
      scope,
      tenant,
      connection,
      audit(action, subject, details = {}) {
        accountedFor = true;
        events.push({ action, subject, details });
      },
      skipAudit() {
        accountedFor = true;
      },
    });
    if (wrote && !accountedFor) throw new Error('A change needs an audit entry: call `audit` in its transaction.');
    if (events.length > 0) await appendAudit(db, scope, tenant, events);
    return result;
  });
}
