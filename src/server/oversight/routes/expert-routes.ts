import { z } from 'zod';
import { successSchema } from '../../../contract/chat/conversations.js';
import {
  expertNoteSchema,
  organizationDetailsSchema,
  organizationsReplySchema,
  overdueReplySchema,
} from '../../../contract/oversight/governance.js';
import {
  expertDecisionSchema,
  expertQueueSchema,
  outcomeSchema,
  queuePageSchema,
  queueQuerySchema,
  requestSchema,
} from '../../../contract/oversight/review-queue.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { changeTenant } from '../../platform/tenants/tenant-transaction.js';
import { claim, release } from '../queue/claim.js';
import { decide } from '../queue/decide.js';
import { followStaff } from '../queue/follow-staff.js';
import { expertFor, listExpertQueue } from '../queue/list-expert-queue.js';
import { addNote, describeOrganization, flagBreach, listOrganizations, listOverdue } from '../reports/govern.js';

const claimRoute = (name: 'assign' | 'release', summary: string, act: typeof claim) =>
  defineRoute({
    method: 'POST',
    url: `/api/expert/hitl/${name}`,
    summary,
    access: 'heldAnswer.reviewAsExpert',
    body: requestSchema,
    reply: outcomeSchema,
    async handle({ platform, scope, body }) {
      const expert = await expertFor(platform, scope, body.requestId);
      await followStaff(platform, expert.scope.tenantId);
      return changeTenant(platform, expert.scope, (tx) => act(tx, expert, body.requestId));
    },
  });

export const expertRoutes = [
  defineRoute({
    method: 'GET',
    url: '/api/expert/hitl/pending',
    summary: 'List the escalated answers of all organisations that admit experts',
    access: 'heldAnswer.reviewAsExpert',
    query: queueQuerySchema,
    reply: expertQueueSchema,
    handle: ({ platform, scope, query }) => listExpertQueue(platform, scope, query),
  }),
  claimRoute('assign', 'Claim an escalated answer, or renew the claim', claim),
  claimRoute('release', "Give up an expert's claim", release),
  defineRoute({
    method: 'POST',
    url: '/api/expert/hitl/complete',
    summary: 'Decide an escalated answer, with a quality score',
    access: 'heldAnswer.reviewAsExpert',
    body: expertDecisionSchema,
    reply: outcomeSchema,
    async handle({ platform, scope, body: { decision, reviewNotes: notes, ...request } }) {
      const expert = await expertFor(platform, scope, request.requestId);
      await followStaff(platform, expert.scope.tenantId);
      const approve = decision === 'expert_approved';
      return changeTenant(platform, expert.scope, (tx) => decide(platform, tx, expert, { ...request, approve, notes }));
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/api/expert/governance/organizations',
    summary: "List every organisation's review counts",
    access: 'heldAnswer.reviewAsExpert',
    reply: organizationsReplySchema,
    handle: async ({ platform }) => ({ organizations: await listOrganizations(platform) }),
  }),
  defineRoute({
    method: 'GET',
    url: '/api/expert/governance/overdue',
    summary: 'List overdue reviews, longest first',
    access: 'heldAnswer.reviewAsExpert',
    query: queuePageSchema,
    reply: overdueReplySchema,
    handle: ({ platform, query }) => listOverdue(platform, query),
  }),
  defineRoute({
    method: 'GET',
    url: '/api/expert/governance/organization/:id',
    summary: "Read one organisation's review figures and expert notes",
    access: 'heldAnswer.reviewAsExpert',
    params: z.object({ id: z.string() }),
    reply: organizationDetailsSchema,
    handle: ({ platform, params }) => describeOrganization(platform, params.id),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/expert/governance/flag-sla-breach',
    summary: 'Tell an organisation that a review is overdue',
    access: 'heldAnswer.reviewAsExpert',
    body: requestSchema,
    reply: successSchema,
    async handle({ platform, scope, body }) {
      await flagBreach(platform, scope, body.requestId);
      return { success: true as const };
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/api/expert/governance/add-note',
    summary: 'Write a note to an organisation',
    access: 'heldAnswer.reviewAsExpert',
    body: expertNoteSchema,
    reply: successSchema,
    async handle({ platform, scope, body }) {
      await addNote(platform, scope, body.organizationId, body.expertReviewNote);
      return { success: true as const };
    },
  }),
];
