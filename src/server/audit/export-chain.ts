import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import type { AuditEntry } from '../platform/tables.js';
import { signPeople } from './checkpoint-signature.js';
import { withPeople } from './people-in.js';
import { readChain } from './read-chain.js';
import { signChain } from './sign-chain.js';
import { readSigningKey } from './signing-key.js';
import { EXPORT_FORMAT } from './verify-export.js';

const BATCH = 250;

/** JSON lines: a header with the checkpoints, so that a cut tail shows, then each entry up to the last one signed. */
export async function* exportChain(store: Store, scope: Scope): AsyncGenerator<string> {
  const state = await signChain(store, scope);
  const { tenantId, publicKey, checkpoints, entriesAfter } = await readChain(store, scope);
  // A broken chain is exported whole, for whoever investigates it.
  const end = state === 'signed' ? Math.max(0, ...checkpoints.map(({ sequence }) => sequence)) : Infinity;
  yield `${JSON.stringify({ format: EXPORT_FORMAT, tenantId, publicKey, checkpoints })}\n`;
  const key = await readSigningKey(store);
  async function linesOf(entries: AuditEntry[]): Promise<string> {
    const named = await withPeople(store, scope, entries);
    return named.map((entry) => `${JSON.stringify({ ...entry, peopleSignature: signPeople(key, entry) })}\n`).join('');
  }
  const batch: AuditEntry[] = [];
  for await (const entry of entriesAfter(0)) {
    if (entry.sequence <= end) batch.push(entry);
    if (batch.length === BATCH) yield await linesOf(batch.splice(0));
  }
  if (batch.length > 0) yield await linesOf(batch);
}
