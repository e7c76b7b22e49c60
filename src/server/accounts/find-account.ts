import { eq, type SQL } from 'drizzle-orm';
import type { NotificationSwitches } from '../../contract/accounts/accounts.js';
import { ROLES, type Role } from '../../contract/accounts/roles.js';
import type { PlanId } from '../../contract/commerce/plans.js';
import type { Language } from '../../contract/languages.js';
import type { Asker } from '../platform/access/rule.js';
import type { Store } from '../platform/store.js';
import { tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { accounts, members, organizations } from './tables.js';

export interface AccountRecord {
  id: string;
  email: string;
  name: string;
  /** Highest first. */
  roles: Role[];
  notifications: NotificationSwitches;
  language: Language | null;
  twoFactorEnabled: boolean;
  expiresAt: Date | null;
  linkHeldBy: string | null;
  linkUsedAt: Date | null;
  organizationId: string;
  organizationName: string;
  domain: string;
  plan: PlanId;
}

const USUAL_SWITCHES: NotificationSwitches = {
  reviewAlerts: true,
  complianceAlerts: true,
  criticalAlerts: true,
  slaWarnings: true,
  dailySummary: false,
};

/** Accounts with their membership and tenant, oldest first. `where` may name `accounts` and `members`. */
export async function findAccounts(store: Store, where: SQL | undefined): Promise<AccountRecord[]> {
  const rows = await acrossTenants(store, 'accounts', (db) =>
    db
      .select({ account: accounts, member: members, organization: organizations, plan: tenants.plan })
      .from(accounts)
      .innerJoin(members, eq(members.id, accounts.id))
      .innerJoin(tenants, eq(tenants.id, accounts.organizationId))
      .leftJoin(organizations, eq(organizations.tenantId, tenants.id))
      .where(where)
      .orderBy(accounts.createdAt),
  );
  return rows.map(({ account: { id, email, name, twoFactorEnabled, organizationId }, member, organization, plan }) => ({
    id,
    email,
    name,
    roles: ROLES.filter((role) => member.roles.includes(role)),
    notifications: { ...USUAL_SWITCHES, ...member.notifications },
    language: member.language,
    twoFactorEnabled,
    expiresAt: member.expiresAt,
    linkHeldBy: member.linkHeldBy,
    linkUsedAt: member.linkUsedAt,
    organizationId,
    organizationName: organization?.name ?? name,
    domain: organization?.domain ?? '',
    plan: plan ?? 'free',
  }));
}

export async function findAccount(store: Store, where: SQL | undefined): Promise<AccountRecord | undefined> {
  return (await findAccounts(store, where))[0];
}

/** For asking `can` about someone other than the caller. */
export function askerOf({ id, roles, plan }: AccountRecord): Asker {
  return { actor: { kind: 'user', id }, roles, plan };
}

export function hasExpired({ expiresAt }: AccountRecord): boolean {
  return expiresAt !== null && expiresAt.getTime() <= Date.now();
}
