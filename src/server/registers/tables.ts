import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Analysis } from '../../contract/documents/analysis.js';
import { REGISTER_NAMES } from '../../contract/registers/declaration.js';
import { EVENT_KINDS, type EventBody } from '../../contract/registers/replies.js';
import type { EntryBody } from '../../engine/registers/stored-entry.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

export const registers = pgTable('registers', {
  tenantId: tenantId(),
  name: text('name', { enum: REGISTER_NAMES }).notNull(),
  lastNumber: integer('last_number').notNull(),
  /** Rises with every change of an entry. */
  version: integer('version').notNull(),
  /** The version that last deleted one. */
  prunedVersion: integer('pruned_version').notNull().default(0),
  /** How many entries have each tag. Sealed to the register's name. */
  counts: sealed<Record<string, number>>('counts'),
});

export const registerEntries = pgTable('register_entries', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  register: text('register', { enum: REGISTER_NAMES }).notNull(),
  number: integer('number').notNull(),
  body: sealed<EntryBody>('body').notNull(),
  state: text('state').notNull(),
  ownerId: text('owner_id').notNull(),
  /** The earliest of all that it has pending. */
  dueAt: instant('due_at'),
  /** A legal duty with no period is still open. */
  hasOpenDuty: boolean('has_open_duty').notNull().default(false),
  remindAt: instant('remind_at'),
  /** The register's version that last changed it. */
  version: integer('version').notNull(),
  revision: integer('revision').notNull().default(1),
  createdBy: text('created_by').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
  changedBy: text('changed_by'),
  changedAt: instant('changed_at').notNull().defaultNow(),
});

export const registerLinks = pgTable('register_links', {
  tenantId: tenantId(),
  entryId: uuid('entry_id').notNull(),
  targetId: uuid('target_id').notNull(),
});

/** Only ever added to. */
export const registerEvents = pgTable('register_events', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  entryId: uuid('entry_id').notNull(),
  position: integer('position').notNull(),
  kind: text('kind', { enum: EVENT_KINDS }).notNull(),
  body: sealed<EventBody>('body').notNull(),
  actorId: text('actor_id').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
});

export const supplierAgreements = pgTable('supplier_agreements', {
  tenantId: tenantId(),
  /** The supplier's. */
  id: uuid('id').notNull(),
  fileId: uuid('file_id').notNull(),
  body: sealed<{ fileName: string; analysis: Analysis }>('body').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
});
