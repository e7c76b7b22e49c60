import { boolean, pgTable } from 'drizzle-orm/pg-core';
import type { Profile } from '../../contract/accounts/profile.js';
import type { Rules } from '../../contract/oversight/rules.js';
import { sealed, tenantId } from '../platform/db/columns.js';

export const organizationRules = pgTable('organization_rules', {
  tenantId: tenantId(),
  /** Unsealed, because the experts' lists ask for it across tenants. Null until an administrator has answered. */
  expertAccess: boolean('expert_access'),
  /** Only what was set, so the rest follows the defaults. Retention is on the tenant's row. */
  body: sealed<Partial<Omit<Rules, 'expertAccess' | 'retentionDays'>>>('body').notNull(),
});

export const organizationProfiles = pgTable('organization_profiles', {
  tenantId: tenantId(),
  body: sealed<Profile>('body').notNull(),
});
