import { z } from 'zod';
import { requestStatusSchema } from '../../../contract/oversight/request-status.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { readRequestStatus } from '../read-request-status.js';

export const statusRoutes = [
  defineRoute({
    method: 'GET',
    url: '/api/enterprise/hitl/status',
    summary: 'Where one held answer stands',
    access: 'heldAnswer.track',
    query: z.object({ requestId: z.guid().toLowerCase() }),
    reply: requestStatusSchema,
    handle: ({ platform, scope, query }) => readRequestStatus(platform, scope, query),
  }),
];
