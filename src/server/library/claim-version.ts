import { and, eq, isNull, lt, or, type SQL, sql } from 'drizzle-orm';
import type { Version } from '../../contract/documents/library.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { IS_UNFINISHED } from './read-versions.js';
import { libraryVersions } from './tables.js';

const RENEW_MILLISECONDS = 1000;
const LEASE = sql`now() + interval '20 seconds'`;

/** Unfinished, and in nobody's hands: whoever had it has stopped renewing the claim. */
export const IS_WAITING = and(
  IS_UNFINISHED,
  or(isNull(libraryVersions.claimedUntil), lt(libraryVersions.claimedUntil, sql`now()`)),
) as SQL;

export interface ClaimedVersion {
  id: string;
  documentId: string;
  /** Earlier attempts that failed or never ended. */
  faults: number;
  report(status: Version['status'], progress: number): void;
  /** Stops renewing it. Given a count of faults, it puts the version back in the queue with that count. */
  release(faults?: number): Promise<void>;
}

/**
 * Takes the oldest waiting version, and stores its progress each second while it is held. The attempt counts as a fault
 * until it ends otherwise, since a file that takes the process down leaves nobody to count it.
 */
export async function claimVersion(store: Store, scope: Scope): Promise<ClaimedVersion | undefined> {
  const { id: idColumn, documentId, faults, uploadedAt } = libraryVersions;
  const claimed = await changeTenant(store, scope, async ({ db, skipAudit }) => {
    skipAudit();
    const next = db.select({ id: idColumn }).from(libraryVersions).where(IS_WAITING).orderBy(uploadedAt).limit(1);
    const [row] = await db
      .update(libraryVersions)
      .set({ status: 'reading', progress: 0, claimedUntil: LEASE, faults: sql`${faults} + 1` })
      .where(eq(idColumn, next))
      .returning({ id: idColumn, documentId, faults });
    return row;
  });
  if (!claimed) return undefined;

  type Change = { status: Version['status']; progress: number; claimedUntil: SQL | null; faults?: number };
  const write = (change: Change): Promise<unknown> =>
    changeTenant(store, scope, (tx) => {
      tx.skipAudit();
      return tx.db
        .update(libraryVersions)
        .set(change)
        .where(and(eq(idColumn, claimed.id), IS_UNFINISHED));
    });
  let state: Pick<Change, 'status' | 'progress'> = { status: 'reading', progress: 0 };
  let renewal: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    // If this fails the claim lapses, and at worst another process does the same work.
    renewal ??= write({ ...state, claimedUntil: LEASE })
      .catch(() => undefined)
      .finally(() => {
        renewal = undefined;
      });
  }, RENEW_MILLISECONDS);

  return {
    ...claimed,
    faults: claimed.faults - 1,
    report(status, progress) {
      state = { status, progress };
    },
    async release(faults) {
      clearInterval(timer);
      await renewal;
      if (faults !== undefined) await write({ status: 'queued', progress: 0, claimedUntil: null, faults });
    },
  };
}
