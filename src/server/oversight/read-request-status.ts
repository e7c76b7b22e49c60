import { and, eq } from 'drizzle-orm';
import type { RequestStatus } from '../../contract/oversight/request-status.js';
import { organizationNames } from '../accounts/organization-names.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan, can } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { nameSubjects } from '../platform/subjects/subject-source.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { admitsExperts } from '../rules/read-rules.js';
import { type HeldAnswer, heldAnswers } from './tables.js';

type Found = { held: HeldAnswer; question: string | null } | undefined;

async function findOwn(platform: Platform, scope: Scope, id: string): Promise<Found> {
  if (!can(scope, 'heldAnswer.oversee')) return undefined;
  return readTenant(platform, scope, async (tx) => {
    const [held] = await tx.db.select().from(heldAnswers).where(eq(heldAnswers.id, id));
    const subject = { kind: 'held_answer', id } as const;
    return held && { held, question: (await nameSubjects(platform, tx, [subject]))(subject).name };
  });
}

/** Without its text: an expert reads that in the queue, which writes the view to the organisation's audit log. */
async function findEscalated(platform: Platform, scope: Scope, id: string): Promise<Found> {
  if (!can(scope, 'heldAnswer.reviewAsExpert')) return undefined;
  const isEscalated = and(eq(heldAnswers.id, id), eq(heldAnswers.tier, 'expert'), admitsExperts(heldAnswers.tenantId));
  const [held] = await acrossTenants(platform, 'expert-review', (db) =>
    db.select().from(heldAnswers).where(isEscalated),
  );
  return held && { held, question: null };
}

function nextFor(scope: Scope, { status, tier, tenantId }: HeldAnswer): RequestStatus['next'] {
  if (status !== 'pending') return tenantId === scope.tenantId && can(scope, 'heldAnswer.oversee') ? 'records' : null;
  if (tier === 'expert') return can(scope, 'heldAnswer.reviewAsExpert') ? 'expertQueue' : null;
  if (can(scope, 'heldAnswer.review')) return 'queue';
  return can(scope, 'member.read') ? 'members' : null;
}

/** What a notification about a held answer leads to, whoever has it now and whether or not it is decided. */
export async function readRequestStatus(
  platform: Platform,
  scope: Scope,
  { requestId }: { requestId: string },
): Promise<RequestStatus> {
  assertCan(scope, 'heldAnswer.track');
  const found = (await findOwn(platform, scope, requestId)) ?? (await findEscalated(platform, scope, requestId));
  if (!found) throw notFound('review');
  const { held, question } = found;
  const { tenantId, status, tier, priority } = held;
  const deadline = held.expertDeadline ?? held.enterpriseDeadline;
  const missedFirst = (held.escalatedAt ?? new Date()) >= held.enterpriseDeadline;
  return {
    requestId,
    organizationName: (await organizationNames(platform, [tenantId])).get(tenantId) ?? '',
    question,
    status,
    tier,
    priority,
    overdue: status === 'pending' && (missedFirst || deadline <= new Date()),
    heldAt: held.createdAt.toISOString(),
    deadline: deadline.toISOString(),
    escalatedAt: held.escalatedAt?.toISOString() ?? null,
    flaggedAt: held.flaggedAt?.toISOString() ?? null,
    decidedAt: held.decidedAt?.toISOString() ?? null,
    next: nextFor(scope, held),
  };
}
