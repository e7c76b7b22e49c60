import type { EntryChange } from '../../../contract/registers/input.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import { applyChange, listChanges } from '../../../engine/registers/apply-change.js';
import { readPeople } from '../../accounts/read-people.js';
import { notify } from '../../notifications/notify.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { changedMeanwhile } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import { changesBetween } from '../../platform/tenants/changes-between.js';
import { changeTenant } from '../../platform/tenants/tenant-transaction.js';
import { checkEntry } from './check-entry.js';
import { addEvent } from './history.js';
import { presentEntry } from './present-entry.js';
import type { EntryAddress } from './read-detail.js';
import { findEntries } from './read-entries.js';
import { updateEntry } from './write-entries.js';

interface Input extends Omit<EntryAddress, 'id'> {
  ids: string[];
  change: EntryChange;
  revision?: number;
}

/** Makes one change to all of them, or to none. Counts those that it altered. */
export async function changeEntries(platform: Platform, scope: Scope, input: Input): Promise<{ count: number }> {
  assertCan(scope, 'register.update');
  const { register: name, ids, change, revision, language } = input;
  const register = REGISTERS[name];
  const people = await readPeople(platform, scope);
  return changeTenant(platform, scope, async (tx) => {
    let count = 0;
    const handedOver: string[] = [];
    for (const before of await findEntries(tx, name, ids)) {
      const { id, state, ownerId } = before;
      if (revision !== undefined && revision !== before.revision)
        throw changedMeanwhile(presentEntry(before, people, language));
      const after = await checkEntry(
        platform,
        tx,
        { register, language },
        before,
        applyChange(register, before, change),
      );
      const changes = listChanges(before, after);
      if (changes.length === 0) continue;
      if (after.ownerId !== ownerId) {
        people.checkOwner(after.ownerId);
        handedOver.push(id);
      }
      await updateEntry(tx, before, after);
      await addEvent(tx, id, 'changed', { changes });
      if (before.acceptance && !after.acceptance) await addEvent(tx, id, 'lapsed');
      tx.audit('entry.changed', id, {
        register: name,
        fields: changes.map(({ field }) => field).join(' '),
        ...changesBetween({ status: state, ownerId }, { status: after.state, ownerId: after.ownerId }),
      });
      count += 1;
    }
    // One notification, however many entries.
    const [first] = handedOver;
    if (first && change.ownerId !== scope.actor.id)
      await notify(platform, tx, 'entry_assigned', {
        subject: { kind: 'register_entry', id: first },
        to: change.ownerId,
      });
    return { count };
  });
}
