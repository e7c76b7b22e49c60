import { and, gt, lte } from 'drizzle-orm';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { type AuditEntry, auditEntries, tenants } from '../platform/tables.js';
import type { ChainHead } from '../platform/tenants/audit-chain.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import type { Chain } from './check-chain.js';
import { publicKeyOf } from './checkpoint-signature.js';
import { readKeptCheckpoint } from './kept-checkpoints.js';
import { readSigningKey } from './signing-key.js';
import { auditCheckpoints } from './tables.js';

const BATCH = 1000;

/** Reads in batches, each a short transaction, so that a long log holds nobody up. */
async function* readEntries(store: Store, scope: Scope, after: number, upTo: number): AsyncGenerator<AuditEntry> {
  for (let last = after; last < upTo; ) {
    const within = and(gt(auditEntries.sequence, last), lte(auditEntries.sequence, upTo));
    const batch = await readTenant(store, scope, ({ db }) =>
      db.select().from(auditEntries).where(within).orderBy(auditEntries.sequence).limit(BATCH),
    );
    yield* batch;
    last = batch.at(-1)?.sequence ?? upTo;
  }
}

export interface LiveChain extends Omit<Chain, 'entries'> {
  /** Where the tenant's row says that the chain ends. Entries added later are not read. */
  recorded: ChainHead;
  entriesAfter(sequence: number): AsyncGenerator<AuditEntry>;
}

export async function readChain(store: Store, scope: Scope): Promise<LiveChain> {
  const { tenantId } = scope;
  const publicKey = publicKeyOf(await readSigningKey(store));
  // The kept checkpoint is read first, so that it cannot be newer than the head.
  const kept = await readKeptCheckpoint(store, tenantId);
  const { stored, recorded = { sequence: 0, hash: '' } } = await readTenant(store, scope, async ({ db }) => ({
    stored: await db.select().from(auditCheckpoints).orderBy(auditCheckpoints.sequence),
    recorded: (await db.select({ sequence: tenants.auditSequence, hash: tenants.auditHash }).from(tenants))[0],
  }));
  return {
    tenantId,
    publicKey,
    recorded,
    checkpoints: [...stored, ...kept.filter(({ signature }) => !stored.some((each) => each.signature === signature))],
    entriesAfter: (sequence) => readEntries(store, scope, sequence, recorded.sequence),
  };
}
