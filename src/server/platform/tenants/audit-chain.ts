import { createHash } from 'node:crypto';
import type { AuditEntry } from '../tables.js';

/** The end of a chain. An empty one is at sequence 0 with an empty hash. */
export interface ChainHead {
  sequence: number;
  hash: string;
}

export function hashEntry(entry: Omit<AuditEntry, 'hash'>): string {
  // jsonb does not keep the order of keys.
  const details = Object.entries(entry.details).sort(([a], [b]) => (a < b ? -1 : 1));
  const { tenantId, sequence, at, actor, action, subject, previousHash } = entry;
  const fields = [tenantId, sequence, at.toISOString(), actor, action, subject, details, previousHash];
  return createHash('sha256').update(JSON.stringify(fields)).digest('hex');
}

/** Whether `entry` is unaltered and comes straight after `head`. */
export function continuesChain(head: ChainHead, entry: AuditEntry): boolean {
  return entry.sequence === head.sequence + 1 && entry.previousHash === head.hash && entry.hash === hashEntry(entry);
}
