import { eq } from 'drizzle-orm';
import type { RegisterApprovalRequest, RegisterApprovals } from '../../../contract/compliance/records.js';
import type { Language } from '../../../contract/languages.js';
import { REGISTER_NAMES, type RegisterName } from '../../../contract/registers/declaration.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import { evidenceRules, servableClauses, servedClauses } from '../../../engine/registers/register-evidence.js';
import { everyColumn, tabulateRegister } from '../../../engine/registers/tabulate-register.js';
import { termsIn } from '../../../engine/registers/terms.js';
import { composeCopy, writeCopy } from '../../../engine/report/approved-copy.js';
import { readPeople } from '../../accounts/read-people.js';
import { giveApproval } from '../../approvals/give-approval.js';
import { readLatestApprovals } from '../../approvals/read-approvals.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan, can } from '../../platform/access/can.js';
import { ApiError } from '../../platform/api-error.js';
import { dayOf, isPast } from '../../platform/days.js';
import { dropUnlessKept, writeFile } from '../../platform/files/write-file.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant, readTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readRegister } from '../../registers/read-register.js';
import { registerEntries, registers } from '../../registers/tables.js';
import { readKnowledge } from '../../sources/engine-for.js';
import { insertRecord } from './keep-records.js';
import { readRecords } from './read-records.js';

async function versionOf({ db }: TenantReader, name: RegisterName): Promise<number> {
  const [head] = await db.select().from(registers).where(eq(registers.name, name));
  return head?.version ?? 0;
}

export async function listRegisterApprovals(platform: Platform, scope: Scope): Promise<RegisterApprovals> {
  assertCan(scope, 'register.read');
  const people = await readPeople(platform, scope);
  return readTenant(platform, scope, async (tx) => {
    const records = await readRecords(tx);
    const approvals = await readLatestApprovals(tx, people, 'record');
    const states: RegisterApprovals['registers'] = [];
    for (const name of REGISTER_NAMES) {
      const copy = records.find(({ head }) => head.source === name);
      const approval = copy && approvals.get(copy.id);
      states.push({
        name,
        version: await versionOf(tx, name),
        total: await tx.db.$count(registerEntries, eq(registerEntries.register, name)),
        clauses: servableClauses(name),
        latest: approval && { ...approval, expired: isPast(copy.expiresOn) },
      });
    }
    return { registers: states, canApprove: can(scope, 'approval.give') };
  });
}

const changedSince = (): ApiError => new ApiError('conflict', 'changedSinceOpened');

/** Keeps a copy of the register as it stands, which counts as a record for the clauses whose work it shows. */
export async function approveRegister(
  platform: Platform,
  scope: Scope,
  { register: name, version, note, language }: RegisterApprovalRequest & { language: Language },
): Promise<RegisterApprovals> {
  assertCan(scope, 'approval.give');
  const people = await readPeople(platform, scope);
  const { knowledge, read } = await readTenant(platform, scope, async (tx) => ({
    knowledge: await readKnowledge(platform, tx),
    read: await readRegister(tx, name, people, language),
  }));
  if (read.version !== version) throw changedSince();
  const date = dayOf();
  const alsoFor = servedClauses(name, read.entries, date).sort();
  if (alsoFor.length === 0) {
    throw new ApiError('conflict', 'registerNotEvidence');
  }
  const register = REGISTERS[name];
  const title = termsIn(language)(`registers.${name}.name`);
  const columns = everyColumn(register).filter((column) => !evidenceRules(name).omit.includes(column));
  const copy = composeCopy(people.named, language, (named) => ({
    sheets: [{ name: title, ...tabulateRegister(register, read.entries, { language, knowledge, named }, columns) }],
  }));
  const file = await writeFile(platform, `${title} ${date}.xlsx`, [await writeCopy(copy)]);
  try {
    await changeTenant(platform, scope, async (tx) => {
      if ((await versionOf(tx, name)) !== version) throw changedSince();
      const approvals = await readLatestApprovals(tx, people, 'record');
      const today = (await readRecords(tx)).filter(({ head }) => head.source === name && head.date === date);
      if (today.some(({ id }) => approvals.get(id)?.version === version)) {
        throw new ApiError('conflict', 'alreadyApproved');
      }
      const id = await insertRecord(tx, file, { alsoFor, date, note, source: name, copy });
      await giveApproval(tx, { kind: 'record', id }, { version, note: '', digest: file.sha256 });
      tx.audit('register.approved', id, { register: name, count: read.entries.length, sha256: file.sha256 });
    });
  } finally {
    await dropUnlessKept(platform, file);
  }
  return listRegisterApprovals(platform, scope);
}
