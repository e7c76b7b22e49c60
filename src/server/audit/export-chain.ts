import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { readChain } from './read-chain.js';
import { signChain } from './sign-chain.js';
import { EXPORT_FORMAT } from './verify-export.js';

/** JSON lines: a header with the checkpoints, so that a cut tail shows, then each entry up to the last one signed. */
export async function* exportChain(store: Store, scope: Scope): AsyncGenerator<string> {
  const state = await signChain(store, scope);
  const { tenantId, publicKey, checkpoints, entriesAfter } = await readChain(store, scope);
  // A broken chain is exported whole, for whoever investigates it.
  const end = state === 'signed' ? Math.max(0, ...checkpoints.map(({ sequence }) => sequence)) : Infinity;
  yield `${JSON.stringify({ format: EXPORT_FORMAT, tenantId, publicKey, checkpoints })}\n`;
  for await (const entry of entriesAfter(0)) if (entry.sequence <= end) yield `${JSON.stringify(entry)}\n`;
}
