import { eq } from 'drizzle-orm';
import type { Conversation } from '../../contract/chat/conversations.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { trackRequest } from '../platform/track-request.js';
import { createConversation } from './create-conversation.js';
import { presentConversation } from './list-conversations.js';
import { conversations } from './tables.js';

export function startConversation(
  store: Store,
  scope: Scope,
  { title, idempotencyKey }: { title: string; idempotencyKey?: string },
): Promise<Conversation> {
  const tracked = trackRequest<{ id: string }>(store, idempotencyKey, ['conversation', title]);
  return changeTenant(store, scope, async (tx) => {
    const earlier = await tracked.recall(tx);
    const [made] = earlier ? await tx.db.select().from(conversations).where(eq(conversations.id, earlier.id)) : [];
    if (made) tx.skipAudit();
    const conversation = made ?? (await createConversation(tx, title, (typed) => typed));
    await tracked.record(tx, { id: conversation.id });
    return presentConversation(tx, conversation);
  });
}
