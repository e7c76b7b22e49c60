import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { notFound } from '../platform/api-error.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { type ConversationRow, conversations } from './tables.js';

const idSchema = z.uuid();

/** The caller's own conversation, or a 404. */
export async function findConversation({ db, scope }: TenantReader, id: string): Promise<ConversationRow> {
  const owned = and(eq(conversations.id, id), eq(conversations.ownerId, scope.actor.id));
  const [found] = idSchema.safeParse(id).success ? await db.select().from(conversations).where(owned) : [];
  if (!found) throw notFound('conversation');
  return found;
}
