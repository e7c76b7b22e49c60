import type { Person } from '../../contract/documents/library.js';
import type { Scope } from '../platform/access/authorize.js';
import { can } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import type { Store } from '../platform/store.js';
import { askerOf } from './find-account.js';
import { listMembers } from './list-members.js';

export interface People {
  /** Those who can own a document or a task. */
  owners: Person[];
  named(id: string): Person;
  /** Refuses an id that is not one of `owners`. */
  checkOwner(id: string | undefined): void;
}

/** Rows hold only ids, so that erasing a member erases their name everywhere. Opens a transaction of its own. */
export async function readPeople(store: Store, scope: Scope): Promise<People> {
  const members = await listMembers(store, scope.tenantId);
  const names = new Map(members.map(({ id, name, email }) => [id, name || email]));
  const named = (id: string): Person => ({ id, name: names.get(id) ?? null });
  const owners = members.filter((member) => can(askerOf(member), 'document.update')).map(({ id }) => named(id));
  return {
    owners,
    named,
    checkOwner(id) {
      if (id === undefined || id === scope.actor.id || owners.some((owner) => owner.id === id)) return;
      throw new ApiError('invalid_request', 'ownerNotMember');
    },
  };
}
