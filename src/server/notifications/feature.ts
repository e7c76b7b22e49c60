import { successSchema } from '../../contract/chat/conversations.js';
import { markReadSchema, notificationsReplySchema } from '../../contract/work/notifications.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { listNotifications } from './list-notifications.js';
import { mailNotification } from './mail-notification.js';
import { markRead } from './mark-read.js';

export const notificationsFeature = {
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
      async handle({ platform, scope, body }) {
        await markRead(platform, scope, body);
        return { success: true as const };
      },
    }),
  ],
  jobs: [mailNotification],
} satisfies Feature;
