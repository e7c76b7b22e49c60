import { isDeepStrictEqual } from 'node:util';
import { type Profile, type ProfileChange, profileSchema } from '../../contract/accounts/profile.js';
import { changedMeanwhile } from '../platform/api-error.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { readProfile } from './read-profile.js';
import { organizationProfiles } from './tables.js';

function differences(a: Profile, b: Profile): string[] {
  return profileSchema.keyof().options.filter((field) => !isDeepStrictEqual(a[field], b[field]));
}

/** Replaces the whole profile, which has passed `checkProfile`. It is sealed, so the log says only which fields changed. */
export async function changeProfile(tx: TenantWriter, { seen, ...given }: ProfileChange): Promise<Profile> {
  const { tenantId } = tx.scope;
  const before = await readProfile(tx);
  if (seen && differences(seen, before).length > 0) throw changedMeanwhile(before);
  const profile = { ...given, frameworks: [...new Set(given.frameworks)], countries: [...new Set(given.countries)] };
  const changed = differences(before, profile);
  if (changed.length === 0) return before;

  const body = tx.seal(organizationProfiles.body, tenantId, profile);
  await tx.db
    .insert(organizationProfiles)
    .values({ tenantId, body })
    .onConflictDoUpdate({ target: organizationProfiles.tenantId, set: { body } });
  tx.audit('profile.changed', null, Object.fromEntries(changed.map((field) => [`${field}.changed`, true])));
  return profile;
}
