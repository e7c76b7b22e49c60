import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Embed, EmbedInput } from '../../contract/commerce/embeds.js';
import { notFound } from '../platform/api-error.js';
import { changesBetween } from '../platform/tenants/changes-between.js';
import type { TenantReader, TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { embeds } from './tables.js';

export async function listEmbeds({ db, unseal }: TenantReader): Promise<Embed[]> {
  const rows = await db.select().from(embeds).orderBy(embeds.createdAt);
  return rows.map(({ id, origins, wording }) => ({ id, origins, ...unseal(embeds.wording, id, wording) }));
}

export async function createEmbed(tx: TenantWriter, { origins, ...words }: EmbedInput): Promise<Embed> {
  const id = randomUUID();
  const wording = tx.seal(embeds.wording, id, words);
  await tx.db.insert(embeds).values({ tenantId: tx.scope.tenantId, id, origins, wording });
  tx.audit('embed.created', id, { origins: origins.join(' ') });
  return { id, origins, ...words };
}

export async function changeEmbed(tx: TenantWriter, given: string, { origins, ...words }: EmbedInput): Promise<Embed> {
  const id = given.toLowerCase();
  const wording = tx.seal(embeds.wording, id, words);
  const before = (await listEmbeds(tx)).find((embed) => embed.id === id);
  if (!before) throw notFound('embed');
  await tx.db.update(embeds).set({ origins, wording }).where(eq(embeds.id, id));
  tx.audit('embed.changed', id, changesBetween(before, { origins, ...words }, ['name', 'greeting']));
  return { id, origins, ...words };
}

export async function deleteEmbed(tx: TenantWriter, id: string): Promise<void> {
  const [deleted] = await tx.db.delete(embeds).where(eq(embeds.id, id)).returning();
  if (!deleted) throw notFound('embed');
  tx.audit('embed.deleted', deleted.id, { origins: deleted.origins.join(' ') });
}
