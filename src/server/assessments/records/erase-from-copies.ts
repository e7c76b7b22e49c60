import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { blotOutPerson } from '../../../engine/privacy/blot-out-person.js';
import { writeCopy } from '../../../engine/report/approved-copy.js';
import { authorizeSystem, type Scope } from '../../platform/access/authorize.js';
import { dropUnlessKept, keepFile, writeFile } from '../../platform/files/write-file.js';
import type { Job } from '../../platform/jobs/job.js';
import type { Platform } from '../../platform/platform.js';
import type { Store } from '../../platform/store.js';
import { files } from '../../platform/tables.js';
import {
  changeTenant,
  readTenant,
  type TenantReader,
  type TenantWriter,
} from '../../platform/tenants/tenant-transaction.js';
import { operatingRecords } from '../tables.js';
import { readRecords } from './read-records.js';

export interface ErasedPerson {
  id: string;
  name: string;
  email: string;
}

async function openCopy({ db, unseal }: TenantReader, id: string) {
  const [row] = await db.select().from(operatingRecords).where(eq(operatingRecords.id, id));
  if (!row?.content) return undefined;
  const { head, content } = operatingRecords;
  return { fileId: row.fileId, head: unseal(head, id, row.head), copy: unseal(content, id, row.content) };
}

/** Takes a person out of what the approved copies say. No file is written in a transaction, so call `rewriteCopies` after. */
export async function eraseFromCopies({ jobs }: Platform, tx: TenantWriter, person: ErasedPerson): Promise<void> {
  let isAnyChanged = false;
  for (const { id } of (await readRecords(tx)).filter(({ head }) => head.source)) {
    const kept = await openCopy(tx, id);
    if (!kept) continue;
    const { [person.id]: _, ...names } = kept.copy.names;
    const copy = { ...kept.copy, names, document: blotOutPerson(kept.copy.document, person) };
    const head = { ...kept.head, ...blotOutPerson({ note: kept.head.note }, person) };
    if (isDeepStrictEqual([copy, head], [kept.copy, kept.head])) continue;
    await tx.db
      .update(operatingRecords)
      .set({
        head: tx.seal(operatingRecords.head, id, { ...head, isOutdated: true }),
        content: tx.seal(operatingRecords.content, id, copy),
      })
      .where(eq(operatingRecords.id, id));
    isAnyChanged = true;
  }
  if (isAnyChanged) await jobs.enqueue(tx, finishRewriting, { tenantId: tx.scope.tenantId });
}

async function rewriteCopy(store: Store, scope: Scope, id: string): Promise<void> {
  const read = await readTenant(store, scope, (tx) => openCopy(tx, id));
  if (!read) return;
  const file = await writeFile(store, read.head.fileName, [await writeCopy(read.copy)]);
  try {
    await changeTenant(store, scope, async (tx) => {
      // Another erasure, or the job, may have come between, and then writes it itself.
      if (!read.head.isOutdated || !isDeepStrictEqual(await openCopy(tx, id), read)) return;
      const { sha256, bytes } = file;
      const head = tx.seal(operatingRecords.head, id, { ...read.head, sha256, bytes, isOutdated: undefined });
      const fileId = await keepFile(tx, file);
      await tx.db.update(operatingRecords).set({ head, fileId }).where(eq(operatingRecords.id, id));
      await tx.db.delete(files).where(eq(files.id, read.fileId));
      // The log has the hash that was approved, and this accounts for the new one.
      tx.audit('record.rewritten', id, { sha256 });
    });
  } finally {
    await dropUnlessKept(store, file);
  }
}

export async function rewriteCopies(store: Store, scope: Scope): Promise<void> {
  for (const { id, head } of await readTenant(store, scope, readRecords)) {
    if (head.isOutdated) await rewriteCopy(store, scope, id);
  }
}

/** In case the server stops between an erasure and its rewriting. */
export const finishRewriting: Job<Store, { tenantId: string }> = {
  name: 'rewrite-copies',
  oneWaitingPer: ({ tenantId }) => tenantId,
  run: async (store, { tenantId }) => rewriteCopies(store, await authorizeSystem(store, 'erasure', tenantId)),
};
