import { PEOPLE_AND_KEYS, type Policy } from '../rule.js';

export const notificationPolicy = {
  'notification.read': { actors: PEOPLE_AND_KEYS, auditors: true, reads: true },
  'notification.markRead': { actors: PEOPLE_AND_KEYS },
} satisfies Policy;
