import type { Author } from '../platform/access/identity.js';
import type { Queries } from '../platform/db/run-transaction.js';
import type { AuditDetails } from '../platform/tables.js';
import { type AuditEvent, auditAcross } from '../platform/tenants/append-audit.js';

export interface AuditedAccount {
  id: string;
  organizationId: string;
  linkHeldBy?: string | null;
}

export const OPERATOR: Author = { actor: { kind: 'system', id: 'operator' } };

export const authorOf = ({ id, linkHeldBy }: AuditedAccount): Author => ({ actor: { kind: 'user', id }, linkHeldBy });

/** Call it in the transaction that changes the account, before the change. */
export function auditAccount(
  db: Queries,
  account: AuditedAccount,
  action: AuditEvent['action'],
  details: AuditDetails = {},
  author: Author = authorOf(account),
): Promise<void> {
  return auditAcross(db, author, account.organizationId, { action, subject: account.id, details });
}
