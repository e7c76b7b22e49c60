import type { Database } from '../db/database.js';
import { setRole } from '../db/roles.js';
import { beginChange, type Queries, queriesOn, runTransaction } from '../db/run-transaction.js';

/** Every reason to look past one tenant. Add yours here, so that this list stays the whole of them. */
export type CrossTenantReason =
  /** Reads the wrapped root key at start, and lists the tenants whose keys a rotation replaces. */
  | 'keys'
  /** Writes, reads and sweeps the chunks of files, which open only with a key that their tenant holds. */
  | 'files'
  /** Finds whose credential a request carries. */
  | 'identify'
  /** Reads and writes accounts, their sessions and links, which are found before their tenant is known. */
  | 'accounts'
  /** Counts attempts by keyed digest. */
  | 'rate-limit'
  /** Finds reservations that a stopped server left behind, and clears past months' counts. */
  | 'allowances'
  /** Finds the tenant of the customer that a payment event names. */
  | 'billing'
  /** Finds the organisation of the embed that a page or a token names. */
  | 'embeds'
  /** Finds the demo link that a token names, and counts prospects' steps and interface events. */
  | 'prospects'
  /** The operator's own work: finds the organisation that a command names, grants plans, schedules backups, checks keys. */
  | 'operator'
  /** Finds held answers whose deadline has passed. */
  | 'review-deadlines'
  /** Finds escalated answers, and notifications for experts, in organisations that admit experts. */
  | 'expert-review'
  /** Counts every organisation's reviews for the experts. */
  | 'governance'
  /** Reads the notification that a mail job names, and notes who has been sent it. */
  | 'notification-mail'
  /** Finds libraries with files to read or assessments to run. */
  | 'library'
  /** Finds the libraries and registers to index ahead of a search, and what has gone from those in memory. */
  | 'search-indexes'
  /** Finds the organisation of the document that a personal link asks someone to read. */
  | 'acknowledgements'
  /** Finds sources whose import has not ended. */
  | 'sources'
  /** Finds questionnaires that are being answered. */
  | 'questionnaires'
  /** Finds entries of registers that are nearly due. */
  | 'register-reminders'
  /** Finds tasks that are nearly due. */
  | 'task-reminders'
  /** Deletes a tenant, with its key, at the request of its own administrator. */
  | 'erasure'
  /** Finds expired conversations and drops expired visitors. */
  | 'retention'
  /** Lists the tenants whose chains are verified, signed or pruned. */
  | 'verify-audit';

/** A transaction that sees every tenant and the shared tables. It holds no tenant's key, and cannot alter the log. */
export function acrossTenants<Result>(
  { database }: { database: Database },
  reason: CrossTenantReason,
  work: (db: Queries) => Promise<Result>,
): Promise<Result> {
  const opening = `${beginChange(database)}; ${setRole(database, 'system')}; SET LOCAL application_name = 'clauseway ${reason}'`;
  return runTransaction(database, opening, (connection) => work(queriesOn(connection)));
}
