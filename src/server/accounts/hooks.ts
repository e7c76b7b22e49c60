import { defineHook } from '../platform/hooks.js';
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
