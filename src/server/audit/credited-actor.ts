import { and, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import { type AuditEntry, auditEntries } from '../platform/tables.js';

// Release 0.1.0 credited these acts to the system, and kept the person elsewhere in the entry. Entries cannot change.
const SYSTEMS = ['system:accounts', 'system:expert-review', 'system:governance', 'system:operator'];
const DOER_DETAILS = ['expertId', 'reviewerId', 'by'];
const OWN_ACTS = [
  'created',
  'signed_in',
  'signed_out',
  'password_changed',
  'password_reset',
  'two_factor_enabled',
  'two_factor_disabled',
  'recovery_codes_renewed',
].map((verb) => `account.${verb}`);

export function creditedActor({ actor, action, subject, details }: AuditEntry): string {
  if (!SYSTEMS.includes(actor)) return actor;
  const id = OWN_ACTS.includes(action) ? subject : DOER_DETAILS.map((name) => details[name]).find(Boolean);
  return id ? `user:${id}` : actor;
}

/** Conditions, of which an entry meets one. Joined by OR, they would use no index. A person's API keys count as theirs. */
export function waysToCredit(wanted: string): (SQL | undefined)[] {
  const { actor, action, subject, details } = auditEntries;
  const id = wanted.match(/^user:(.+)/)?.[1];
  if (!id) return [eq(actor, wanted)];
  const isDoer = or(
    and(inArray(action, OWN_ACTS), eq(subject, id)),
    ...DOER_DETAILS.map((name) => sql`${details} ->> ${name}::text = ${id}`),
  );
  return [eq(actor, wanted), eq(actor, `api-key:${id}`), ...SYSTEMS.map((system) => and(eq(actor, system), isDoer))];
}
