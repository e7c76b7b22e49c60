import { successSchema } from '../../contract/conversations.js';
import { markReadSchema, notificationsReplySchema } from '../../contract/notifications.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { listNotifications } from './list-notifications.js';
import { mailNotification } from './mail-notification.js';
import { notificationReads } from './tables.js';

export const notificationsFeature: Feature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/notifications',
      summary: "List the caller's notifications, newest first",
      access: 'notification.read',
      reply: notificationsReplySchema,
      handle: ({ platform, scope }) => listNotifications(platform, scope),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/notifications/read',
      summary: 'Mark notifications as read',
      access: 'notification.markRead',
      body: markReadSchema,
      reply: successSchema,
      handle: ({ platform, scope, body }) =>
        changeTenant(platform, scope, async (tx) => {
          const readUntil = new Date(Math.min(Date.parse(body.until), Date.now()));
          await tx.db
            .insert(notificationReads)
            .values({ tenantId: scope.tenantId, userId: scope.actor.id, readUntil })
            .onConflictDoUpdate({ target: [notificationReads.tenantId, notificationReads.userId], set: { readUntil } });
          tx.skipAudit();
          return { success: true as const };
        }),
    }),
  ],
  jobs: [mailNotification],
};
