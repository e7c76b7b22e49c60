import { chatsChangeHands, personalTenantLeft } from '../accounts/hooks.js';
import { authorizeSystem } from '../platform/access/authorize.js';
import type { Listener } from '../platform/hooks.js';
import { eraseTenant } from './erase-data.js';
import { moveConversations } from './move-conversations.js';

export const accountListeners: Listener[] = [
  chatsChangeHands.listen(({ store, tenantId, account }) => moveConversations(store, tenantId, account)),
  personalTenantLeft.listen(async ({ store, tenantId }) =>
    eraseTenant(store, await authorizeSystem(store, 'erasure', tenantId)),
  ),
];
