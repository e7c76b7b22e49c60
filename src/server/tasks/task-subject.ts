import { inArray } from 'drizzle-orm';
import { can } from '../platform/access/can.js';
import { provideSubject } from '../platform/subjects/subject-source.js';
import { tasks } from './tables.js';

export const taskSubject = provideSubject('task', {
  async names(_, { db, scope, unseal }, ids) {
    const rows = can(scope, 'task.read') ? await db.select().from(tasks).where(inArray(tasks.id, ids)) : [];
    return new Map(rows.map(({ id, body }) => [id, unseal(tasks.body, id, body).title]));
  },
});
