import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { parseManagerId } from '../../contract/chat/managers.js';
import type { EmbedSession, embedSessionRequestSchema } from '../../contract/commerce/embeds.js';
import { authorizeSystem } from '../platform/access/authorize.js';
import type { Identify } from '../platform/access/identity.js';
import { limitRate } from '../platform/access/limit-rate.js';
import { networkOf } from '../platform/access/network-of.js';
import { ApiError } from '../platform/api-error.js';
import { readToken, signToken } from '../platform/keys/signed-token.js';
import type { Store } from '../platform/store.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { findEmbed } from './find-embed.js';
import { embeds } from './tables.js';

/** Anyone may use an embed, and Enterprise has no cap, so one address is held to a person's pace. */
const WRITES_PER_ADDRESS = { attempts: 30, seconds: 60 };

export async function openEmbedSession(
  store: Store,
  { instance, department, token }: z.infer<typeof embedSessionRequestSchema>,
): Promise<EmbedSession> {
  const embed = (await findEmbed(store, instance))?.embed;
  if (!embed) throw new ApiError('not_found', 'unknownEmbed');
  const manager = parseManagerId(department?.toLowerCase());
  if (department && !manager) throw new ApiError('invalid_request', 'unknownDepartment');

  const [earlierEmbed, earlierVisitor] = readToken(store.keys, 'embed', token ?? '');
  const visitor = (earlierEmbed === embed.id && earlierVisitor) || randomUUID();
  const scope = await authorizeSystem(store, 'embeds', embed.tenantId);
  const wording = await readTenant(store, scope, async ({ unseal }) => unseal(embeds.wording, embed.id, embed.wording));
  return { ...wording, manager, token: signToken(store.keys, 'embed', [embed.id, visitor, manager ?? '']) };
}

/** An embed's visitor holds no role, so all that they can reach in the organisation is their own conversations. */
export const identifyEmbed: Identify = async (store, request) => {
  const token = request.headers['x-embed-token'];
  if (token === undefined) return undefined;
  const [embedId, visitor, manager] = readToken(store.keys, 'embed', String(token));
  const found = await findEmbed(store, embedId);
  if (!found || !visitor) throw new ApiError('unauthenticated', 'unknownEmbed');
  if (request.method !== 'GET') await limitRate(store, `embed ${embedId} ${networkOf(request.ip)}`, WRITES_PER_ADDRESS);
  return {
    tenantId: found.embed.tenantId,
    actor: { kind: 'embed', id: visitor },
    plan: found.plan ?? 'free',
    roles: [],
    manager: parseManagerId(manager),
  };
};
