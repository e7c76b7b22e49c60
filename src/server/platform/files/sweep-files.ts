import { and, desc, eq, inArray, lt, notExists, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../db/database.js';
import type { Queries } from '../db/run-transaction.js';
import type { Store } from '../store.js';
import { fileChunks, files } from '../tables.js';
import { withChunks } from './chunks.js';

/** Until then, chunks without a file may be an upload that is still arriving. */
export const ABANDONED_AFTER_MINUTES = 60;
const DELETED_AT_ONCE = 4;

const pauses = new WeakMap<Database, number>();

const hasNoFile = (db: Queries): SQL =>
  notExists(db.select({ id: files.id }).from(files).where(eq(files.id, fileChunks.fileId)));

/** Leaves a kept file alone. The first chunk goes last, since the sweep finds the others by it. */
export async function deleteChunks(store: Store, fileId: string, mayGoOn = (): boolean => true): Promise<void> {
  const { position } = fileChunks;
  const ofFile = eq(fileChunks.fileId, fileId);
  for (let count = DELETED_AT_ONCE; count === DELETED_AT_ONCE; ) {
    count = await withChunks(store, async (db) => {
      if (!mayGoOn()) return 0;
      const last = db.select({ position }).from(fileChunks).where(ofFile).orderBy(desc(position));
      const isNext = and(ofFile, inArray(position, last.limit(DELETED_AT_ONCE)), hasNoFile(db));
      return (await db.delete(fileChunks).where(isNext).returning({ position })).length;
    });
  }
}

/** Frees the room of deleted files, whose keys are gone already, and of uploads that a crash cut short. */
export async function sweepFiles(store: Store, stopping?: AbortSignal): Promise<void> {
  const isOld = lt(fileChunks.writtenAt, sql`now() - make_interval(mins => ${ABANDONED_AFTER_MINUTES})`);
  const unowned = await withChunks(store, (db) =>
    db
      .select({ id: fileChunks.fileId })
      .from(fileChunks)
      .where(and(sql`${fileChunks.position} = 0`, isOld, hasNoFile(db))),
  );
  for (const { id } of unowned) await deleteChunks(store, id, () => !stopping?.aborted && !pauses.get(store.database));
}

/** Chunks never change, so meanwhile those of any file that existed at the start can be read without a snapshot. */
export async function withSweepPaused<Result>(database: Database, work: () => Promise<Result>): Promise<Result> {
  pauses.set(database, (pauses.get(database) ?? 0) + 1);
  try {
    return await work();
  } finally {
    pauses.set(database, (pauses.get(database) ?? 1) - 1);
  }
}
