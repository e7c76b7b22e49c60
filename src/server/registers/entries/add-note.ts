import { and, eq } from 'drizzle-orm';
import { MAX_NOTES, type Note } from '../../../contract/registers/input.js';
import { redactForStorage } from '../../../engine/privacy/redact-for-storage.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { ApiError } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant } from '../../platform/tenants/tenant-transaction.js';
import { registerEvents } from '../tables.js';
import { refuseFuture } from './check-entry.js';
import { addEvent } from './history.js';
import type { EntryAddress } from './read-detail.js';
import { findEntry } from './read-entries.js';

/** A note can be neither changed nor removed; a later one corrects it. */
export async function addNote(
  platform: Platform,
  scope: Scope,
  { register, id, text, happenedAt }: EntryAddress & Note,
): Promise<void> {
  assertCan(scope, 'register.update');
  refuseFuture(happenedAt);
  await changeTenant(platform, scope, async (tx) => {
    await findEntry(tx, register, id);
    const notes = and(eq(registerEvents.entryId, id), eq(registerEvents.kind, 'noted'));
    if ((await tx.db.$count(registerEvents, notes)) >= MAX_NOTES)
      throw new ApiError('conflict', { key: 'tooManyNotes', limit: MAX_NOTES });
    await addEvent(tx, id, 'noted', {
      text: redactForStorage(text),
      happenedAt: happenedAt && new Date(happenedAt).toISOString(),
    });
    tx.audit('entry.noted', id, { register });
  });
}
