import { randomBytes, randomUUID } from 'node:crypto';
import { and, eq, type SQL } from 'drizzle-orm';
import type { ApiKey, ApiKeyRequest, NewApiKey } from '../../../contract/accounts/accounts.js';
import type { Scope } from '../../platform/access/authorize.js';
import { can } from '../../platform/access/can.js';
import { ApiError, notFound } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { changeTenant, readTenant } from '../../platform/tenants/tenant-transaction.js';
import { listMembers } from '../list-members.js';
import { apiKeys } from '../tables.js';
import { API_KEY_PREFIX } from './identify-api-key.js';

const MAX_KEYS = 20;

/** An administrator sees and revokes everyone's keys, and others their own. */
function managedBy(scope: Scope): SQL | undefined {
  return can(scope, 'apiKey.manageAll') ? undefined : eq(apiKeys.memberId, scope.actor.id);
}

export async function listApiKeys(store: Store, scope: Scope): Promise<ApiKey[]> {
  const emails = new Map((await listMembers(store, scope.tenantId)).map(({ id, email }) => [id, email]));
  return readTenant(store, scope, async (tx) => {
    const rows = await tx.db.select().from(apiKeys).where(managedBy(scope)).orderBy(apiKeys.createdAt);
    return rows.map(({ id, name, ending, memberId, createdAt, usedAt, scope: keyScope }) => ({
      id,
      name: tx.unseal(apiKeys.name, id, name),
      scope: keyScope,
      ending,
      ownerEmail: emails.get(memberId) ?? '',
      createdAt: createdAt.toISOString(),
      usedAt: usedAt?.toISOString() ?? null,
    }));
  });
}

export function createApiKey(store: Store, scope: Scope, { name, scope: keyScope }: ApiKeyRequest): Promise<NewApiKey> {
  const id = randomUUID();
  const key = API_KEY_PREFIX + randomBytes(32).toString('base64url');
  return changeTenant(store, scope, async (tx) => {
    if ((await tx.db.$count(apiKeys, eq(apiKeys.memberId, scope.actor.id))) >= MAX_KEYS) {
      throw new ApiError('conflict', { key: 'tooManyApiKeys', limit: MAX_KEYS });
    }
    await tx.db.insert(apiKeys).values({
      tenantId: scope.tenantId,
      id,
      memberId: scope.actor.id,
      digest: store.keys.digest('api-key', key),
      name: tx.seal(apiKeys.name, id, name),
      scope: keyScope,
      ending: key.slice(-4),
    });
    tx.audit('api_key.created', id, { ending: key.slice(-4), scope: keyScope });
    return { id, key };
  });
}

export function revokeApiKey(store: Store, scope: Scope, id: string): Promise<void> {
  return changeTenant(store, scope, async (tx) => {
    const [revoked] = await tx.db
      .delete(apiKeys)
      .where(and(eq(apiKeys.id, id), managedBy(scope)))
      .returning();
    if (!revoked) throw notFound('apiKey');
    tx.audit('api_key.revoked', id, { ending: revoked.ending, ownerId: revoked.memberId });
  });
}
