import { type Column, eq, type SQL, sql } from 'drizzle-orm';
import type { Rules } from '../../contract/oversight/rules.js';
import { DEFAULT_HOLD_THRESHOLD } from '../../engine/triage/assess-risk.js';
import { tenants } from '../platform/tables.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { organizationRules } from './tables.js';

const HOUR = 60;

export async function readRules({ db, scope, unseal }: TenantReader): Promise<Rules> {
  const { body, expertAccess, tenantId } = organizationRules;
  const [stored] = await db
    .select({ body, expertAccess, hours: tenants.retentionHours, experts: tenants.expertsByDefault })
    .from(tenants)
    .leftJoin(organizationRules, eq(tenantId, tenants.id));
  return {
    holdThreshold: DEFAULT_HOLD_THRESHOLD,
    deadlineMinutes: { critical: HOUR, high: 4 * HOUR, medium: 24 * HOUR, low: 72 * HOUR },
    disabledManagers: [],
    maskingTerms: { always: [], never: [] },
    selfReview: null,
    vendorDictation: false,
    mcpAccess: false,
    polishReplies: false,
    ...(stored?.body && unseal(body, scope.tenantId, stored.body)),
    expertAccess: stored?.expertAccess ?? stored?.experts ?? false,
    retentionDays: stored?.hours ? Math.ceil(stored.hours / 24) : null,
  };
}

/** Null until an administrator has said whether experts are admitted. */
export async function readExpertChoice({ db }: TenantReader): Promise<boolean | null> {
  const [stored] = await db.select({ choice: organizationRules.expertAccess }).from(organizationRules);
  return stored?.choice ?? null;
}

/** For queries across tenants: whether the tenant in this column lets experts in. */
export function admitsExperts(tenant: Column): SQL<boolean> {
  return sql<boolean>`(${tenant} IN (
    SELECT t.id FROM tenants t LEFT JOIN organization_rules r ON r.tenant_id = t.id
    WHERE coalesce(r.expert_access, t.experts_by_default)))`;
}
