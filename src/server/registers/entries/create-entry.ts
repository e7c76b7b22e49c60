import type { EntryChange } from '../../../contract/registers/input.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import { applyChange } from '../../../engine/registers/apply-change.js';
import { blankEntry, withProfile } from '../../../engine/registers/stored-entry.js';
import { readPeople } from '../../accounts/read-people.js';
import { notify } from '../../notifications/notify.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant } from '../../platform/tenants/tenant-transaction.js';
import { readProfile } from '../../rules/read-profile.js';
import { checkEntry } from './check-entry.js';
import type { EntryAddress } from './read-detail.js';
import { insertEntries } from './write-entries.js';

/** Returns its id. */
export async function createEntry(
  platform: Platform,
  scope: Scope,
  { register: name, language, ...given }: EntryChange & Omit<EntryAddress, 'id'> & { title: string },
): Promise<string> {
  assertCan(scope, 'register.update');
  (await readPeople(platform, scope)).checkOwner(given.ownerId);
  const register = REGISTERS[name];
  return changeTenant(platform, scope, async (tx) => {
    const blank = withProfile(register, blankEntry(register, scope.actor.id), await readProfile(tx));
    const entry = await checkEntry(platform, tx, { register, language }, blank, applyChange(register, blank, given));
    const [id] = (await insertEntries(tx, register, [entry])) as [string];
    tx.audit('entry.created', id, { register: name, ownerId: entry.ownerId });
    if (entry.ownerId !== scope.actor.id)
      await notify(platform, tx, 'entry_assigned', { subject: { kind: 'register_entry', id }, to: entry.ownerId });
    return id;
  });
}
