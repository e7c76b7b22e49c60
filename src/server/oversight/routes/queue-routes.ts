import { z } from 'zod';
import {
  decisionSchema,
  escalationSchema,
  type Outcome,
  outcomeSchema,
  queueQuerySchema,
  queueSchema,
  type ReviewerDecisionRequest,
  requestSchema,
} from '../../../contract/oversight/review-queue.js';
import type { Scope } from '../../platform/access/authorize.js';
import { defineRoute } from '../../platform/http/define-route.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant, readTenant } from '../../platform/tenants/tenant-transaction.js';
import { claim, release } from '../queue/claim.js';
import { decide } from '../queue/decide.js';
import { followStaff } from '../queue/follow-staff.js';
import { handToExperts } from '../queue/hand-to-experts.js';
import { listQueue } from '../queue/list-queue.js';
import { reviewerOf } from '../queue/reviewer.js';

async function submit(
  platform: Platform,
  scope: Scope,
  { decision, ...request }: ReviewerDecisionRequest,
): Promise<Outcome> {
  const reviewer = await reviewerOf(platform, scope);
  const deciders = await followStaff(platform, scope.tenantId);
  if (decision === 'escalated') return handToExperts(platform, reviewer, deciders, request);
  return changeTenant(platform, scope, (tx) =>
    decide(platform, tx, reviewer, { ...request, approve: decision === 'approved' }),
  );
}

const claimRoute = (name: 'assign' | 'release', summary: string, act: typeof claim) =>
  defineRoute({
    method: 'POST',
    url: `/api/enterprise/hitl/${name}`,
    summary,
    access: 'heldAnswer.review',
    body: requestSchema,
    reply: outcomeSchema,
    async handle({ platform, scope, body }) {
      const reviewer = await reviewerOf(platform, scope);
      await followStaff(platform, scope.tenantId);
      return changeTenant(platform, scope, (tx) => act(tx, reviewer, body.requestId));
    },
  });

export const queueRoutes = [
  defineRoute({
    method: 'GET',
    url: '/api/enterprise/hitl/pending/:organizationId',
    summary: "List the organisation's held answers, most urgent first",
    access: 'heldAnswer.review',
    params: z.object({ organizationId: z.string() }),
    query: queueQuerySchema,
    reply: queueSchema,
    async handle({ platform, scope, query }) {
      const reviewer = await reviewerOf(platform, scope);
      const deciders = await followStaff(platform, scope.tenantId);
      return readTenant(platform, scope, (tx) => listQueue(tx, reviewer, query, deciders));
    },
  }),
  claimRoute('assign', 'Claim a held answer, or renew the claim', claim),
  claimRoute('release', 'Give up a claim', release),
  ...(['submit', 'review'] as const).map((name) =>
    defineRoute({
      method: 'POST',
      url: `/api/enterprise/hitl/${name}`,
      summary: 'Approve, edit and approve, reject or escalate a held answer',
      access: 'heldAnswer.review',
      body: decisionSchema,
      reply: outcomeSchema,
      handle: ({ platform, scope, body }) => submit(platform, scope, body),
    }),
  ),
  defineRoute({
    method: 'POST',
    url: '/api/enterprise/hitl/escalate',
    summary: 'Pass a held answer to the experts',
    access: 'heldAnswer.review',
    body: escalationSchema,
    reply: outcomeSchema,
    handle: ({ platform, scope, body }) => submit(platform, scope, { ...body, decision: 'escalated' }),
  }),
];
