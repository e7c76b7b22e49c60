import { and, inArray } from 'drizzle-orm';
import type { RowTasks } from '../../contract/documents/questionnaires.js';
import type { Language } from '../../contract/languages.js';
import { readPeople } from '../accounts/read-people.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import type { Platform } from '../platform/platform.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { createTask } from '../tasks/create-task.js';
import { readTasked } from './read-questionnaire.js';
import { inForm, openQuestionnaire, readRows } from './stored-rows.js';
import { questionnaireRows } from './tables.js';

/** One for each row that has none, owned by its assignee or else by the caller. */
export async function makeTasks(
  platform: Platform,
  scope: Scope,
  { id, keys, dueDate, language }: RowTasks & { id: string; language: Language },
): Promise<{ count: number }> {
  assertCan(scope, 'questionnaire.update');
  const { owners } = await readPeople(platform, scope);
  const rows = await readTenant(platform, scope, async (tx) => {
    await openQuestionnaire(tx, id);
    const tasked = await readTasked(tx, id);
    return (await readRows(tx, and(inForm(id), inArray(questionnaireRows.id, keys)))).filter(
      (row) => !tasked.has(row.id),
    );
  });
  for (const row of rows) {
    const ownerId = owners.find((owner) => owner.id === row.assigneeId)?.id;
    await createTask(platform, scope, {
      subject: { kind: 'questionnaire', id },
      clause: row.id,
      dueDate,
      ownerId,
      language,
    });
  }
  return { count: rows.length };
}
