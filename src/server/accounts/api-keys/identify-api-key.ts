import { eq, sql } from 'drizzle-orm';
import type { Identity } from '../../platform/access/identity.js';
import { ApiError } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { findAccount } from '../find-account.js';
import { presentUser } from '../present-user.js';
import { accounts, apiKeys } from '../tables.js';

export const API_KEY_PREFIX = 'cwk_';
const USE_NOTED_EVERY_MILLISECONDS = 60_000;

/** A key passes no second factor, so it has the lowest role at most, and `can` holds it to what its maker may do now. */
export async function identifyApiKey(store: Store, authorization = ''): Promise<Identity | undefined> {
  const key = authorization.match(/^Bearer +(\S+)$/i)?.[1];
  if (!key?.startsWith(API_KEY_PREFIX)) return undefined;
  const isKey = eq(apiKeys.digest, store.keys.digest('api-key', key));
  const stored = await acrossTenants(store, 'identify', async (db) => {
    const [found] = await db.select().from(apiKeys).where(isKey);
    if (found && Date.now() - (found.usedAt?.getTime() ?? 0) > USE_NOTED_EVERY_MILLISECONDS) {
      await db.update(apiKeys).set({ usedAt: sql`now()` }).where(isKey);
    }
    return found;
  });
  const account = stored && (await findAccount(store, eq(accounts.id, stored.memberId)));
  if (!account || account.roles.includes('auditor')) {
    throw new ApiError('unauthenticated', 'apiKeyUnknown');
  }
  const { id, organizationId, plan, roles, twoFactorRequired } = presentUser(store, account);
  if (twoFactorRequired) {
    throw new ApiError('two_factor_required', 'twoFactorRequired');
  }
  return {
    tenantId: organizationId,
    actor: { kind: 'api-key', id },
    plan,
    roles: roles.length > 0 ? ['enterprise_user'] : [],
    makerRoles: roles,
    keyScope: stored.scope,
    linkHeldBy: account.linkHeldBy,
  };
}
