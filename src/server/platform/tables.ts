import { bigint, boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { PLAN_IDS } from '../../contract/commerce/plans.js';
import { bytes, instant, sealed, tenantId } from './db/columns.js';

export const installation = pgTable('installation', {
  id: integer('id').notNull(),
  /** Wrapped by the operator's key. */
  rootKey: bytes('root_key').notNull(),
  /** Set while a rotation of the tenants' keys is unfinished. */
  keyRotationStartedAt: instant('key_rotation_started_at'),
  backupSchedule: text('backup_schedule', { enum: ['off', 'daily', 'weekly'] })
    .notNull()
    .default('daily'),
  backedUpAt: instant('backed_up_at'),
  /** Set once a backup has been read back. */
  backupBytes: bigint('backup_bytes', { mode: 'number' }),
  /** Why the latest attempt failed. */
  backupFault: text('backup_fault'),
  /** Null keeps every entry. */
  auditRetentionDays: integer('audit_retention_days'),
});

export const tenants = pgTable('tenants', {
  id: uuid('id').notNull(),
  kind: text('kind', { enum: ['visitor', 'personal', 'organization'] }).notNull(),
  /** Null for a visitor, whose plan is the VISITOR_PLAN setting. */
  plan: text('plan', { enum: PLAN_IDS }),
  /** Overrides the plan's. */
  retentionHours: integer('retention_hours'),
  /** True for those made by release 0.1.0, which admitted experts without asking. */
  expertsByDefault: boolean('experts_by_default').notNull().default(false),
  /** Every version of the tenant's key, wrapped by the root key. */
  keys: bytes('keys').notNull(),
  keyRotatedAt: instant('key_rotated_at').notNull().defaultNow(),
  auditSequence: bigint('audit_sequence', { mode: 'number' }).notNull().default(0),
  auditHash: text('audit_hash').notNull().default(''),
  createdAt: instant('created_at').notNull().defaultNow(),
  /** The last change that was not the system's own. */
  activeAt: instant('active_at').notNull().defaultNow(),
});
export type Tenant = typeof tenants.$inferSelect;

/** Identifiers, codes, counts and keyed digests; never users' text. */
export type AuditDetails = Record<string, string | number | boolean | null>;

export const auditEntries = pgTable('audit_entries', {
  tenantId: tenantId(),
  sequence: bigint('sequence', { mode: 'number' }).notNull(),
  at: instant('at').notNull(),
  actor: text('actor').notNull(),
  action: text('action').notNull(),
  subject: text('subject'),
  details: jsonb('details').$type<AuditDetails>().notNull(),
  previousHash: text('previous_hash').notNull(),
  hash: text('hash').notNull(),
});
export type AuditEntry = typeof auditEntries.$inferSelect;

export const rateWindows = pgTable('rate_windows', {
  key: text('key').notNull(),
  attempts: integer('attempts').notNull(),
  endsAt: instant('ends_at').notNull(),
});

export interface FileHead {
  fileName: string;
  bytes: number;
  sha256: string;
}

export const files = pgTable('files', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  head: sealed<FileHead>('head').notNull(),
  /** The key of its chunks. */
  secret: sealed<Uint8Array>('secret').notNull(),
  chunks: integer('chunks').notNull(),
});

export const fileChunks = pgTable('file_chunks', {
  fileId: uuid('file_id').notNull(),
  position: integer('position').notNull(),
  body: bytes('body').notNull(),
  writtenAt: instant('written_at').notNull().defaultNow(),
});

export const idempotencyKeys = pgTable('idempotency_keys', {
  tenantId: tenantId(),
  /** A keyed digest of the caller and their key. */
  id: text('id').notNull(),
  requestDigest: text('request_digest').notNull(),
  /** The ids of what the request has made so far. It is not sealed, so it holds no text. */
  progress: jsonb('progress').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
});
