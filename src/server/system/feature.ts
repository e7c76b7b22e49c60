import { planGrantSchema, providerTestSchema, systemSchema, systemSettingsSchema } from '../../contract/system.js';
import { takeBackup } from '../backup/take-backup.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { installation } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { auditAcross } from '../platform/tenants/append-audit.js';
import { changesBetween } from '../platform/tenants/changes-between.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { describeSystem } from './describe-system.js';
import { grantPlan } from './grant-plan.js';
import { testProvider } from './test-provider.js';

const access = 'installation.manage';

export const systemFeature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/system',
      summary: "The installation's health, providers, backups and plans",
      access,
      reply: systemSchema,
      handle: ({ platform }) => describeSystem(platform),
    }),
    defineRoute({
      method: 'PUT',
      url: '/api/system/settings',
      summary: 'Set the backup schedule and how long audit entries are kept',
      access,
      body: systemSettingsSchema,
      reply: systemSchema,
      async handle({ platform, scope, body }) {
        await acrossTenants(platform, 'operator', async (db) => {
          const [before] = await db.select().from(installation).for('update');
          const { backupSchedule, auditRetentionDays } = before ?? {};
          const changes = changesBetween({ backupSchedule, auditRetentionDays }, body);
          await auditAcross(db, scope, scope.tenantId, {
            action: 'system.configured',
            subject: null,
            details: changes,
          });
          await db.update(installation).set(body);
        });
        return describeSystem(platform);
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/system/backup',
      summary: 'Take a backup now',
      access,
      reply: systemSchema,
      async handle({ platform, scope }) {
        await changeTenant(platform, scope, async (tx) => tx.audit('backup.requested', null));
        await takeBackup(platform);
        return describeSystem(platform);
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/system/plan',
      summary: 'Grant a plan to an organisation or a personal account',
      access,
      body: planGrantSchema,
      reply: systemSchema,
      async handle({ platform, scope, body }) {
        await grantPlan(platform, scope, body);
        return describeSystem(platform);
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/system/provider-test',
      summary: 'Test the connection to the chat model',
      access,
      reply: providerTestSchema,
      handle: ({ platform }) => testProvider(platform.engine.settings),
    }),
  ],
} satisfies Feature;
