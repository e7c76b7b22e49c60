import { EDITORS, PEOPLE_AND_KEYS, type Policy } from '../rule.js';

const editors = { actors: PEOPLE_AND_KEYS, roles: EDITORS };

export const taskPolicy = {
  'task.read': { ...editors, reads: true },
  'task.create': editors,
  'task.update': editors,
  'task.delete': editors,
} satisfies Policy;
