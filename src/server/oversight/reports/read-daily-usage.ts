import { and, type Column, count, eq, gte, sql, sum } from 'drizzle-orm';
import type { Language } from '../../../contract/languages.js';
import type { OrganizationUsage } from '../../../contract/oversight/dashboard.js';
import { auditEntries } from '../../platform/tables.js';
import type { TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { MEAN_REVIEW_MINUTES } from '../standing.js';
import { heldAnswers, questionCounts } from '../tables.js';
import { dayOf } from './count-question.js';
import { listManagers } from './list-managers.js';

const DAY_MS = 24 * 60 * 60 * 1000;
const BY_DAY = sql`1`;

const utcDay = (time: Column) => sql<string>`to_char(${time} AT TIME ZONE 'UTC', 'YYYY-MM-DD')`;

export async function readDailyUsage(tx: TenantReader, length: number, language: Language): Promise<OrganizationUsage> {
  const { db } = tx;
  const start = new Date(Date.parse(dayOf(new Date())) - (length - 1) * DAY_MS);
  const asked = await db
    .select({ date: questionCounts.day, count: sum(questionCounts.questions).mapWith(Number) })
    .from(questionCounts)
    .where(gte(questionCounts.day, dayOf(start)))
    .groupBy(BY_DAY);
  // Reports expire with their conversations; the log remembers that they were made.
  const reviewed = await db
    .select({ date: utcDay(auditEntries.at), count: count() })
    .from(auditEntries)
    .where(and(eq(auditEntries.action, 'review.completed'), gte(auditEntries.at, start)))
    .groupBy(BY_DAY);
  const held = await db
    .select({ date: utcDay(heldAnswers.createdAt), count: count() })
    .from(heldAnswers)
    .where(gte(heldAnswers.createdAt, start))
    .groupBy(BY_DAY);
  const decided = await db
    .select({ date: utcDay(heldAnswers.decidedAt), count: count(), minutes: MEAN_REVIEW_MINUTES })
    .from(heldAnswers)
    .where(gte(heldAnswers.decidedAt, start))
    .groupBy(BY_DAY);

  const days = Array.from({ length }, (_, index) => {
    const date = dayOf(new Date(start.getTime() + index * DAY_MS));
    const of = <Row extends { date: string }>(rows: Row[]) => rows.find((row) => row.date === date);
    return {
      date,
      questions: of(asked)?.count ?? 0,
      reviews: of(reviewed)?.count ?? 0,
      held: of(held)?.count ?? 0,
      decided: of(decided)?.count ?? 0,
      reviewMinutes: of(decided)?.minutes ?? null,
    };
  });
  const managers = (await listManagers(tx, language, dayOf(start)))
    .map(({ id, name, usageCount }) => ({ id, name, questions: usageCount }))
    .sort((a, b) => b.questions - a.questions);
  return { days, managers };
}
