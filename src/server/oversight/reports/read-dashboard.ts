import { and, desc, eq, exists, gte, inArray, isNotNull, sum } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { titleFrom } from '../../../contract/chat/conversations.js';
import { ENTERPRISE_FAIR_USE_QUESTIONS } from '../../../contract/commerce/plans.js';
import type { Language } from '../../../contract/languages.js';
import type { Activity, Dashboard } from '../../../contract/oversight/dashboard.js';
import { describeManager } from '../../../engine/knowledge/managers.js';
import { conversations, messages } from '../../chat/tables.js';
import { can } from '../../platform/access/can.js';
import { tenants } from '../../platform/tables.js';
import type { TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readExpertChoice } from '../../rules/read-rules.js';
import { PENDING_OF_TENANT, REVIEW_COUNTS, standingOf } from '../standing.js';
import { heldAnswers, questionCounts } from '../tables.js';
import { dayOf } from './count-question.js';
import { listManagers } from './list-managers.js';

const ACTIVITIES = 6;
const ACTIVITY_STATUS = {
  held: 'pending_review',
  rejected: 'rejected',
  approved: 'completed',
  saved: 'completed',
} as const;

async function listActivity({ db, scope, unseal }: TenantReader, language: Language): Promise<Activity[]> {
  const answers = db
    .select({ id: messages.id })
    .from(messages)
    .where(and(eq(messages.conversationId, conversations.id), isNotNull(messages.replyTo)));
  const latest = await db
    .select({ id: conversations.id })
    .from(conversations)
    .where(and(eq(conversations.ownerId, scope.actor.id), exists(answers)))
    .orderBy(desc(conversations.updatedAt))
    .limit(ACTIVITIES);
  const ids = latest.map(({ id }) => id);
  const questions = alias(messages, 'questions');
  const rows = await db
    .select({ answer: messages, question: questions })
    .from(messages)
    .innerJoin(questions, eq(questions.id, messages.replyTo))
    .where(inArray(messages.conversationId, ids))
    .orderBy(desc(messages.position))
    .limit(ACTIVITIES);
  return rows.map(({ answer, question }) => {
    const { manager = 'general', humanReview } = unseal(messages.body, answer.id, answer.body).shown;
    return {
      conversationId: answer.conversationId,
      manager,
      managerName: describeManager(manager, language).name,
      query: titleFrom(unseal(messages.body, question.id, question.body).shown.content, 150),
      time: question.createdAt.toISOString(),
      status: humanReview ? ACTIVITY_STATUS[humanReview.status] : 'completed',
    };
  });
}

async function countQuestions({ db }: TenantReader, since?: string): Promise<number> {
  const [row] = await db
    .select({ questions: sum(questionCounts.questions) })
    .from(questionCounts)
    .where(since ? gte(questionCounts.day, since) : undefined);
  return Number(row?.questions ?? 0);
}

export async function readDashboard(tx: TenantReader, language: Language): Promise<Dashboard> {
  const counts = await tx.db
    .select(REVIEW_COUNTS)
    .from(tenants)
    .leftJoin(heldAnswers, PENDING_OF_TENANT)
    .groupBy(tenants.id);
  const [standing] = counts.map(standingOf);
  const enabled = (await listManagers(tx, language)).filter((manager) => manager.enabled);
  return {
    totalQueries: await countQuestions(tx),
    activeManagers: enabled.length,
    pendingHITLReviews: standing?.pendingReviews ?? 0,
    complianceScore: standing?.complianceScore ?? null,
    monthlyQueryLimit: ENTERPRISE_FAIR_USE_QUESTIONS,
    queriesThisMonth: await countQuestions(tx, `${dayOf(new Date()).slice(0, 8)}01`),
    managers: enabled.sort((a, b) => b.usageCount - a.usageCount),
    askAboutExperts: can(tx.scope, 'organization.manageRules') && (await readExpertChoice(tx)) === null,
    recentActivity: await listActivity(tx, language),
  };
}
