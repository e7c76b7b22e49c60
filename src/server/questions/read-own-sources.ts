import type { Engine } from '../../engine/engine.js';
import { type QuotableVersions, quotableVersions } from '../library/searchable-documents.js';
import { hasSavedAnswers } from '../oversight/saved-answers.js';
import { can } from '../platform/access/can.js';
import type { Platform } from '../platform/platform.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { engineFor } from '../sources/engine-for.js';

export interface OwnSources {
  /** With the organisation's imported texts. */
  engine: Engine;
  versions: QuotableVersions;
  hasSavedAnswers: boolean;
}

/** What an organisation adds to its members' answers, and never to a visitor's or an embed's. */
export async function readOwnSources(platform: Platform, tx: TenantReader): Promise<OwnSources> {
  return {
    engine: await engineFor(platform, tx.scope, tx),
    versions: await quotableVersions(tx),
    hasSavedAnswers: can(tx.scope, 'organization.enter') && (await hasSavedAnswers(tx)),
  };
}
