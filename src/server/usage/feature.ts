import { and, eq, lt } from 'drizzle-orm';
import { usageSchema } from '../../contract/commerce/usage.js';
import { can } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { changeTenant, readTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { currentMonth } from './allowances-of.js';
import { readUsage } from './read-usage.js';
import { refundAbandoned } from './refund-abandoned.js';
import { allowanceCounts } from './tables.js';

async function resetQuestions(tx: TenantWriter): Promise<void> {
  const { holder, month, kind } = allowanceCounts;
  const thisMonths = and(eq(holder, tx.scope.tenantId), eq(month, currentMonth()), eq(kind, 'question'));
  await tx.db.update(allowanceCounts).set({ used: 0 }).where(thisMonths);
  tx.audit('questions.reset', tx.scope.tenantId);
}

async function forgetPastMonths(store: Store): Promise<void> {
  const past = lt(allowanceCounts.month, currentMonth());
  await acrossTenants(store, 'allowances', (db) => db.delete(allowanceCounts).where(past));
}

export const usageFeature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/usage/anonymous',
      summary: "The caller's plan and this month's use of it",
      access: 'plan.readUsage',
      reply: usageSchema,
      handle: ({ platform, scope }) => readTenant(platform, scope, readUsage),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/user/reset-questions',
      summary: "Set the caller's question count for this month to zero",
      access: 'plan.resetUsage',
      reply: usageSchema,
      async handle({ platform, scope }) {
        if (!platform.settings.DEMO && !can(scope, 'installation.manage')) {
          throw new ApiError('forbidden', 'mayNotResetQuestions');
        }
        return changeTenant(platform, scope, (tx) => resetQuestions(tx).then(() => readUsage(tx)));
      },
    }),
  ],
  jobs: [
    { name: 'refund-abandoned', schedule: '* * * * *', run: (platform) => refundAbandoned(platform, 'expired') },
    { name: 'forget-past-months', schedule: '30 0 * * *', run: forgetPastMonths },
  ],
  // The embedded database has one server, so at its start no reservation can still be in use.
  setUp: (platform) => refundAbandoned(platform, platform.database.kind === 'embedded' ? 'all' : 'expired'),
} satisfies Feature;
