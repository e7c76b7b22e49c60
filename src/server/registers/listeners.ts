import { dueItems } from '../due/hooks.js';
import { can } from '../platform/access/can.js';
import type { Listener } from '../platform/hooks.js';
import { provideSubject } from '../platform/subjects/subject-source.js';
import { workListAsked } from '../questions/hooks.js';
import { nameEntry } from './entries/present-entry.js';
import { readEntries } from './entries/read-entries.js';
import { dueEntries } from './lists/due-entries.js';
import { registerWorkList } from './lists/work-list.js';

export const listeners: Listener[] = [
  dueItems.listen(dueEntries),
  workListAsked.listen(async ({ tx, name, language }) =>
    name === 'due' ? undefined : registerWorkList(tx, name, language),
  ),
  provideSubject('register_entry', {
    async names(_, tx, ids) {
      const entries = can(tx.scope, 'register.read') ? await readEntries(tx, ids) : [];
      return new Map(entries.map(nameEntry).map(({ id, reference, title }) => [id, `${reference} ${title}`]));
    },
  }),
];
