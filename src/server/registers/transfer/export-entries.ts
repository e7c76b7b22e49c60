import { inArray } from 'drizzle-orm';
import type { Language } from '../../../contract/languages.js';
import { holds, type RegisterName } from '../../../contract/registers/declaration.js';
import type { View } from '../../../contract/registers/input.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import { isOpen } from '../../../engine/registers/stored-entry.js';
import { tabulateHistory, tabulateRegister } from '../../../engine/registers/tabulate-register.js';
import { termsIn } from '../../../engine/registers/terms.js';
import { type People, readPeople } from '../../accounts/read-people.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { dayOf } from '../../platform/days.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant, readTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../../sources/engine-for.js';
import { creationOf, openEvent } from '../entries/history.js';
import { nameEntry, presentEntry } from '../entries/present-entry.js';
import { ROWS_AT_ONCE, readEntries, type StoredEntry } from '../entries/read-entries.js';
import { readIndex } from '../lists/read-index.js';
import { registerEvents } from '../tables.js';

async function readTimelines(tx: TenantReader, people: People, entries: StoredEntry[]) {
  const events = new Map(entries.map((entry) => [entry.id, [creationOf(people, entry)]]));
  for (let at = 0; at < entries.length; at += ROWS_AT_ONCE) {
    const ofThese = inArray(
      registerEvents.entryId,
      entries.slice(at, at + ROWS_AT_ONCE).map(({ id }) => id),
    );
    for (const row of await tx.db.select().from(registerEvents).where(ofThese).orderBy(registerEvents.position))
      events.get(row.entryId)?.push(openEvent(tx, people, row));
  }
  return entries.flatMap((entry) =>
    (events.get(entry.id) ?? []).map((event) => ({ ...event, reference: nameEntry(entry).reference })),
  );
}

/** The entries that a view shows, with every column or as one of the register's reports. */
export async function exportEntries(
  platform: Platform,
  scope: Scope,
  {
    register: name,
    language,
    report: reportName,
    ...view
  }: View & { register: RegisterName; language: Language; report?: string },
): Promise<{ fileName: string; bytes: Uint8Array }> {
  assertCan(scope, 'register.read');
  const register = REGISTERS[name];
  const report = register.reports?.[reportName ?? ''];
  const t = termsIn(language);
  const people = await readPeople(platform, scope);
  const { entries, events, knowledge } = await readTenant(platform, scope, async (tx) => {
    const found = await readEntries(
      tx,
      (await readIndex(tx, register)).find(view).map(({ id }) => id),
    );
    return {
      entries: found.filter((entry) => !report || (isOpen(register, entry) && holds(report.when, entry))),
      events: register.hasTimeline ? await readTimelines(tx, people, found) : undefined,
      knowledge: await readKnowledge(platform, tx),
    };
  });
  const wording = { language, knowledge, named: people.named };
  const title = t(report ? `reports.${reportName}` : `registers.${name}.name`);
  const shown = entries.map((entry) => presentEntry(entry, people, language));
  const sheets = [{ name: title, ...tabulateRegister(register, shown, wording, report?.columns) }];
  if (events) sheets.push({ name: t('timeline'), ...tabulateHistory(register, events, wording) });
  // The Office writers are large, so they load on first use.
  const bytes = await (await import('../../../engine/report/write-xlsx.js')).writeXlsx(sheets, language);
  await changeTenant(platform, scope, async (tx) =>
    tx.audit('register.exported', null, { register: name, kind: reportName ?? null, count: entries.length }),
  );
  return { fileName: `${title} ${dayOf()}.xlsx`, bytes };
}
