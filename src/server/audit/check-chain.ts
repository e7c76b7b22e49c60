import type { ChainVerdict } from '../../contract/audit.js';
import type { AuditEntry } from '../platform/tables.js';
import { type ChainHead, continuesChain } from '../platform/tenants/audit-chain.js';
import { isSignedBy } from './checkpoint-signature.js';
import type { Checkpoint } from './tables.js';

export interface Chain {
  tenantId: string;
  publicKey: string;
  checkpoints: readonly Checkpoint[];
  /** In the order found; `undefined` stands for one that could not be read. */
  entries: AsyncIterable<AuditEntry | undefined> | Iterable<AuditEntry | undefined>;
}

/**
 * Follows a chain from its start, or from the checkpoint that it was pruned to, and holds it to every checkpoint.
 * It needs no database, so an export is checked by the same code as the live log.
 */
export async function checkChain({
  tenantId,
  publicKey,
  checkpoints,
  entries,
}: Chain): Promise<ChainVerdict & { head: ChainHead }> {
  let head: ChainHead = { sequence: 0, hash: '' };
  let [verified, signedUpTo, start, prunedTo] = [0, 0, 0, 0];
  const broken = (fault: ChainVerdict['fault'], firstBad: number) => ({ verified, signedUpTo, head, fault, firstBad });

  const forged = checkpoints.find(
    (checkpoint) => checkpoint.tenantId !== tenantId || !isSignedBy(publicKey, checkpoint),
  );
  if (forged) return broken('signature', 1);
  const signedHashes = new Map<number, string[]>();
  for (const { sequence, hash } of checkpoints)
    signedHashes.set(sequence, [...(signedHashes.get(sequence) ?? []), hash]);

  for await (const entry of entries) {
    if (!entry) return broken('altered', head.sequence + 1);
    const [startHash] = verified === 0 ? (signedHashes.get(entry.sequence - 1) ?? []) : [];
    if (startHash) {
      head = { sequence: entry.sequence - 1, hash: startHash };
      start = signedUpTo = head.sequence;
    }
    if (entry.sequence !== head.sequence + 1) return broken('missing', head.sequence + 1);
    if (entry.tenantId !== tenantId || !continuesChain(head, entry)) return broken('altered', entry.sequence);

    const signed = signedHashes.get(entry.sequence);
    if (signed?.some((hash) => hash !== entry.hash)) return broken('rewritten', signedUpTo + 1);
    if (signed) signedUpTo = entry.sequence;
    if (entry.action === 'audit.pruned') prunedTo = Number(entry.details.upTo);
    head = { sequence: entry.sequence, hash: entry.hash };
    verified += 1;
  }

  if (checkpoints.some(({ sequence }) => sequence > head.sequence)) return broken('cut', head.sequence + 1);
  // Entries may be gone from the front only as far as the chain itself records a pruning.
  if (start > prunedTo) return broken('missing', prunedTo + 1);
  return { verified, signedUpTo, head };
}
