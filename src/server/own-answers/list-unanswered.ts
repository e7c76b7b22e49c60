import { desc } from 'drizzle-orm';
import {
  UNANSWERED_LIMITS,
  type UnansweredQuestion,
  type UnansweredQuestions,
} from '../../contract/chat/own-answers.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { dayOf } from '../platform/days.js';
import type { Store } from '../platform/store.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { unansweredQuestions } from './tables.js';

/** Within a day the order is that of the words, as the order of asking could be matched with the audit log. */
function byDemand(a: UnansweredQuestion, b: UnansweredQuestion): number {
  return b.count - a.count || b.lastAskedOn.localeCompare(a.lastAskedOn) || a.question.localeCompare(b.question);
}

export function listUnanswered(store: Store, scope: Scope): Promise<UnansweredQuestions> {
  assertCan(scope, 'organization.manageAnswers');
  return readTenant(store, scope, async ({ db, unseal }) => {
    const table = unansweredQuestions;
    const counted = new Map<string, UnansweredQuestion>();
    const rows = await db.select().from(table).orderBy(desc(table.askedAt));
    for (const { id, wordingKey, question, fromEmbed, askedAt } of rows) {
      const entry = counted.get(wordingKey) ?? {
        question: unseal(table.question, id, question),
        count: 0,
        fromEmbeds: 0,
        lastAskedOn: dayOf(askedAt),
      };
      // The earliest asking's id, which stays the same when the question is asked again.
      counted.set(wordingKey, {
        ...entry,
        id,
        count: entry.count + 1,
        fromEmbeds: entry.fromEmbeds + Number(fromEmbed),
      });
    }
    return { questions: [...counted.values()].sort(byDemand).slice(0, UNANSWERED_LIMITS.listed), total: counted.size };
  });
}
