import type { Profile } from '../../contract/accounts/profile.js';
import type { OwnAnswer } from '../../engine/answer/own-work.js';
import type { Engine } from '../../engine/engine.js';
import { type QuotableVersion, quotableVersions } from '../library/searchable-documents.js';
import { hasSavedAnswers } from '../oversight/saved-answers.js';
import { readOwnAnswers } from '../own-answers/read-own-answers.js';
import { can } from '../platform/access/can.js';
import type { Platform } from '../platform/platform.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { readProfile } from '../rules/read-profile.js';
import { engineFor } from '../sources/engine-for.js';

export interface OwnSources {
  /** With the organisation's imported texts. */
  engine: Engine;
  versions: QuotableVersion[];
  hasSavedAnswers: boolean;
  answers: OwnAnswer[];
  profile?: Profile;
}

/** What an organisation adds to its members' answers. Its embeds get only the profile, and a visitor nothing. */
export async function readOwnSources(platform: Platform, tx: TenantWriter): Promise<OwnSources> {
  const isMember = can(tx.scope, 'organization.enter');
  return {
    engine: await engineFor(platform, tx.scope, tx),
    versions: await quotableVersions(tx),
    hasSavedAnswers: isMember && (await hasSavedAnswers(tx)),
    answers: isMember ? await readOwnAnswers(tx) : [],
    profile: tx.tenant.kind === 'organization' ? await readProfile(tx) : undefined,
  };
}
