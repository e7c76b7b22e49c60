import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type Language, parseLanguage } from '../../../contract/languages.js';
import {
  dashboardSchema,
  languageQuerySchema,
  managersReplySchema,
  organizationUsageSchema,
  usageQuerySchema,
} from '../../../contract/oversight/dashboard.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { readTenant } from '../../platform/tenants/tenant-transaction.js';
import { listManagers } from '../reports/list-managers.js';
import { readDailyUsage } from '../reports/read-daily-usage.js';
import { readDashboard } from '../reports/read-dashboard.js';

const languageOf = ({ language }: { language?: string }, { headers }: FastifyRequest): Language =>
  parseLanguage(language ?? headers['accept-language']?.split(/[,;]/)[0]) ?? 'en';

export const dashboardRoutes = [
  defineRoute({
    method: 'GET',
    url: '/api/enterprise/dashboard/:organizationId',
    summary: "Read the organisation's dashboard",
    access: 'heldAnswer.count',
    params: z.object({ organizationId: z.string() }),
    query: languageQuerySchema,
    reply: dashboardSchema,
    handle: ({ platform, scope, query, request }) =>
      readTenant(platform, scope, (tx) => readDashboard(tx, languageOf(query, request))),
  }),
  defineRoute({
    method: 'GET',
    url: '/api/enterprise/managers',
    summary: 'List the twelve managers with their use',
    access: 'heldAnswer.count',
    query: languageQuerySchema,
    reply: managersReplySchema,
    handle: ({ platform, scope, query, request }) =>
      readTenant(platform, scope, async (tx) => ({ managers: await listManagers(tx, languageOf(query, request)) })),
  }),
  defineRoute({
    method: 'GET',
    url: '/api/enterprise/usage',
    summary: 'Read questions, reviews, holds and review time by day',
    access: 'heldAnswer.oversee',
    query: usageQuerySchema,
    reply: organizationUsageSchema,
    handle: ({ platform, scope, query, request }) =>
      readTenant(platform, scope, (tx) => readDailyUsage(tx, query.days, languageOf(query, request))),
  }),
];
