import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { type ChainHead, continuesChain } from '../platform/tenants/audit-chain.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { isSignedBy, signCheckpoint } from './checkpoint-signature.js';
import { keepCheckpoint } from './kept-checkpoints.js';
import { readChain } from './read-chain.js';
import { readSigningKey } from './signing-key.js';
import { auditCheckpoints } from './tables.js';

/** Signs the chain's end, but only if it follows from the last checkpoint: a signature must never bless a rewrite. */
export async function signChain(store: Store, scope: Scope): Promise<'signed' | 'broken'> {
  const { tenantId, publicKey, checkpoints, recorded, entriesAfter } = await readChain(store, scope);
  const last = checkpoints.toSorted((a, b) => a.sequence - b.sequence).at(-1);
  if (last && !isSignedBy(publicKey, last)) return 'broken';

  let head: ChainHead = last ?? { sequence: 0, hash: '' };
  for await (const entry of entriesAfter(head.sequence)) {
    if (!continuesChain(head, entry)) return 'broken';
    head = entry;
  }
  if (head.hash !== recorded.hash) return 'broken';
  if (head === last || head.sequence === 0) return 'signed';

  const checkpoint = signCheckpoint(await readSigningKey(store), { tenantId, ...recorded, signedAt: new Date() });
  const added = await changeTenant(store, scope, (tx) => {
    tx.skipAudit();
    return tx.db.insert(auditCheckpoints).values(checkpoint).onConflictDoNothing().returning();
  });
  if (added.length > 0) await keepCheckpoint(store, checkpoint);
  return 'signed';
}
