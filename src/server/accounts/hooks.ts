import type { Profile } from '../../contract/accounts/profile.js';
import type { Scope } from '../platform/access/authorize.js';
import { defineHook } from '../platform/hooks.js';
import type { Platform } from '../platform/platform.js';
import type { Store } from '../platform/store.js';
import type { AuditedAccount } from './audit-account.js';

interface OfTenant {
  store: Store;
  tenantId: string;
}

/** The chats of a visitor's or personal tenant are to become this account's. */
export const chatsChangeHands = defineHook<OfTenant & { account: AuditedAccount }>();

/** A personal tenant's account has joined an organisation, and its chats have followed. */
export const personalTenantLeft = defineHook<OfTenant>();

/** Whether a tenant has ever been to Checkout. */
export const isCustomer = defineHook<OfTenant, boolean>();

/** The first owner has said, while setting up, whether experts are admitted. */
export const expertsChosen = defineHook<{ platform: Platform; scope: Scope; expertAccess: boolean }>();

/** Whoever made an organisation has described it. */
export const profileGiven = defineHook<{ platform: Platform; scope: Scope; profile: Profile }>();
