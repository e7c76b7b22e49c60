import { boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { KEY_SCOPES, type NotificationSwitches } from '../../contract/accounts/accounts.js';
import type { Role } from '../../contract/accounts/roles.js';
import { LANGUAGES } from '../../contract/languages.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

const id = () => uuid('id').notNull();
const userId = () => uuid('user_id').notNull();
const roles = () => text('roles').array().$type<Role[]>().notNull();
const times = () => ({
  createdAt: instant('created_at').notNull().defaultNow(),
  updatedAt: instant('updated_at').notNull().defaultNow(),
});

export const organizations = pgTable('organizations', {
  tenantId: tenantId(),
  name: text('name').notNull(),
  domain: text('domain').notNull().default(''),
});

/** What an account may do in its tenant. It has the account's id. */
export const members = pgTable('members', {
  tenantId: tenantId(),
  id: id(),
  roles: roles(),
  /** Only the switches that were set. */
  notifications: jsonb('notifications').$type<Partial<NotificationSwitches>>().notNull().default({}),
  /** Of the interface that they last used; null until they have used it. */
  language: text('language', { enum: LANGUAGES }),
  /** When an auditor's access ends. */
  expiresAt: instant('expires_at'),
  /** The administrator who was handed the link that set their password, and so could be signed in as them. */
  linkHeldBy: uuid('link_held_by'),
  linkUsedAt: instant('link_used_at'),
});

/** Whom the audit log means by the id of a removed member, or of an invitation. */
export const rememberedPeople = pgTable('remembered_people', {
  tenantId: tenantId(),
  id: id(),
  /** The member whose erasure takes the row; null until an invitation is accepted. */
  memberId: uuid('member_id'),
  name: text('name').notNull(),
  email: text('email').notNull(),
});

export const invitations = pgTable('invitations', {
  tenantId: tenantId(),
  id: id(),
  digest: text('digest').notNull(),
  email: text('email').notNull(),
  roles: roles(),
  accessDays: integer('access_days'),
  /** The administrator who was shown it, if it is for the address of a removed member, whose place they could take. */
  handedTo: uuid('handed_to'),
  expiresAt: instant('expires_at').notNull(),
});

export const apiKeys = pgTable('api_keys', {
  tenantId: tenantId(),
  id: id(),
  memberId: uuid('member_id').notNull(),
  digest: text('digest').notNull(),
  name: sealed<string>('name').notNull(),
  scope: text('scope', { enum: KEY_SCOPES }).notNull().default('read'),
  /** The last four characters, to tell keys apart. */
  ending: text('ending').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
  usedAt: instant('used_at'),
});

export const accountLinks = pgTable('account_links', {
  digest: text('digest').notNull(),
  accountId: uuid('account_id'),
  /** The administrator who was shown it, for want of mail. */
  handedTo: uuid('handed_to'),
  expiresAt: instant('expires_at').notNull(),
});

// The rest are better-auth's models, with the field names that it expects.

export const accounts = pgTable('accounts', {
  id: id(),
  organizationId: uuid('organization_id').notNull(),
  email: text('email').notNull(),
  name: text('name').notNull(),
  emailVerified: boolean('email_verified').notNull().default(false),
  image: text('image'),
  twoFactorEnabled: boolean('two_factor_enabled').notNull().default(false),
  ...times(),
});

export const credentials = pgTable('credentials', {
  id: id(),
  userId: userId(),
  providerId: text('provider_id').notNull(),
  accountId: text('account_id').notNull(),
  password: text('password'),
  accessToken: text('access_token'),
  refreshToken: text('refresh_token'),
  idToken: text('id_token'),
  accessTokenExpiresAt: instant('access_token_expires_at'),
  refreshTokenExpiresAt: instant('refresh_token_expires_at'),
  scope: text('scope'),
  ...times(),
});

export const sessions = pgTable('sessions', {
  id: id(),
  userId: userId(),
  /** A keyed digest of the token in the cookie. */
  token: text('token').notNull(),
  /** Begun at an identity provider, so the account's second factor has not been shown yet. */
  awaitsCode: boolean('awaits_code').notNull().default(false),
  ipAddress: text('ip_address'),
  userAgent: text('user_agent'),
  expiresAt: instant('expires_at').notNull(),
  ...times(),
});

export const secondFactors = pgTable('second_factors', {
  id: id(),
  userId: userId(),
  /** Encrypted by better-auth, as are the recovery codes. */
  secret: text('secret').notNull(),
  backupCodes: text('backup_codes').notNull(),
  verified: boolean('verified').notNull().default(false),
  failedVerificationCount: integer('failed_verification_count').notNull().default(0),
  lockedUntil: instant('locked_until'),
});

export const verifications = pgTable('verifications', {
  id: id(),
  identifier: text('identifier').notNull(),
  value: text('value').notNull(),
  expiresAt: instant('expires_at').notNull(),
  ...times(),
});
