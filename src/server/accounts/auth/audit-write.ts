import { AsyncLocalStorage } from 'node:async_hooks';
import { eq } from 'drizzle-orm';
import type { Queries } from '../../platform/db/run-transaction.js';
import type { AuditEvent } from '../../platform/tenants/append-audit.js';
import { type AuditedAccount, auditAccount } from '../audit-account.js';
import { members } from '../tables.js';

/** An audit entry, and the write by better-auth with which it must commit. */
interface PendingEntry extends Pick<AuditEvent, 'action'> {
  write: 'session.create' | 'user.update' | 'twoFactor.update';
  /** By default, the account whose session is made. */
  account?: AuditedAccount;
  details?: AuditEvent['details'];
}

const pending = new AsyncLocalStorage<PendingEntry | undefined>();

export function withAuditEntry<Result>(entry: PendingEntry | undefined, work: () => Promise<Result>): Promise<Result> {
  return pending.run(entry, work);
}

/** For better-auth's storage, in the transaction of each of its operations. */
export async function auditWrite(db: Queries, write: string, userId: unknown): Promise<void> {
  const entry = pending.getStore();
  if (entry?.write !== write) return;
  const fields = { id: members.id, organizationId: members.tenantId, linkHeldBy: members.linkHeldBy };
  const account =
    entry.account ??
    (
      await db
        .select(fields)
        .from(members)
        .where(eq(members.id, String(userId)))
    )[0];
  if (account) await auditAccount(db, account, entry.action, entry.details);
}
