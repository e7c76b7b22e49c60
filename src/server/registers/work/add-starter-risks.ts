import type { Language } from '../../../contract/languages.js';
import type { StarterRisk } from '../../../contract/registers/replies.js';
import { risks } from '../../../contract/registers/risks.js';
import { starterRisks } from '../../../engine/registers/starter-risks.js';
import { blankEntry } from '../../../engine/registers/stored-entry.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { notFound } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant, readTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readProfile } from '../../rules/read-profile.js';
import { insertEntries } from '../entries/write-entries.js';
import { readIndex } from '../lists/read-index.js';

async function readStarters(tx: TenantReader, language: Language): Promise<StarterRisk[]> {
  const added = new Set((await readIndex(tx, risks)).entries.map(({ origin }) => origin));
  return starterRisks(await readProfile(tx), language).map((risk) => ({ ...risk, isAdded: added.has(risk.id) }));
}

export function listStarterRisks(platform: Platform, scope: Scope, language: Language): Promise<StarterRisk[]> {
  assertCan(scope, 'register.read');
  return readTenant(platform, scope, (tx) => readStarters(tx, language));
}

/** Leaves out those that the register has already. */
export function addStarterRisks(
  platform: Platform,
  scope: Scope,
  { ids, language }: { ids: string[]; language: Language },
): Promise<{ count: number }> {
  assertCan(scope, 'register.update');
  return changeTenant(platform, scope, async (tx) => {
    const chosen = (await readStarters(tx, language)).filter(({ id }) => ids.includes(id));
    if (chosen.length < new Set(ids).size) throw notFound('entry');
    const entries = chosen
      .filter(({ isAdded }) => !isAdded)
      .map(({ id, title, category, clauses }) => ({
        ...blankEntry(risks, scope.actor.id),
        title,
        values: { category },
        clauses,
        origin: id,
      }));
    await insertEntries(tx, risks, entries);
    tx.audit('register.added', null, { register: risks.name, count: entries.length });
    return { count: entries.length };
  });
}
