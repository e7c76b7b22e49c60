import { REGISTERS } from '../../../contract/registers/registers.js';
import { redactForStorage } from '../../../engine/privacy/redact-for-storage.js';
import { readPeople } from '../../accounts/read-people.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { changedMeanwhile } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant } from '../../platform/tenants/tenant-transaction.js';
import { refuseMissing } from '../entries/check-entry.js';
import { addEvent } from '../entries/history.js';
import { presentEntry } from '../entries/present-entry.js';
import type { EntryAddress } from '../entries/read-detail.js';
import { findEntry } from '../entries/read-entries.js';
import { updateEntry } from '../entries/write-entries.js';

export async function acceptEntry(
  platform: Platform,
  scope: Scope,
  { register, id, language, revision, ...given }: EntryAddress & { reason: string; revision: number },
): Promise<void> {
  const people = await readPeople(platform, scope);
  await changeTenant(platform, scope, async (tx) => {
    const entry = await findEntry(tx, register, id);
    assertCan(scope, 'register.accept', entry);
    if (revision !== entry.revision) throw changedMeanwhile(presentEntry(entry, people, language));
    const needs = REGISTERS[register].acceptance?.needs ?? [];
    refuseMissing(
      needs.filter((name) => entry.values[name] === undefined),
      entry.title,
      language,
    );
    const reason = redactForStorage(given.reason);
    await updateEntry(tx, entry, {
      ...entry,
      acceptance: { by: scope.actor.id, at: new Date().toISOString(), reason },
    });
    await addEvent(tx, id, 'accepted', { text: reason });
    tx.audit('entry.accepted', id, { register, revision });
  });
}
