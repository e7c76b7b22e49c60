import type { ChainVerdict } from '../../contract/audit.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { checkChain } from './check-chain.js';
import { readChain } from './read-chain.js';

export async function verifyChain(store: Store, scope: Scope): Promise<ChainVerdict> {
  const chain = await readChain(store, scope);
  const { head, ...verdict } = await checkChain({ ...chain, entries: chain.entriesAfter(0) });
  if (verdict.fault || head.hash === chain.recorded.hash) return verdict;
  return head.sequence < chain.recorded.sequence
    ? { ...verdict, fault: 'cut', firstBad: head.sequence + 1 }
    : { ...verdict, fault: 'rewritten', firstBad: verdict.signedUpTo + 1 };
}
