import type { Language } from '../../../contract/languages.js';
import type { RegisterName } from '../../../contract/registers/declaration.js';
import { type ImportFields, MAX_ENTRIES, MAX_TEXT_CHARACTERS } from '../../../contract/registers/input.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import type { ImportReply } from '../../../contract/registers/replies.js';
import { hasTitles, matchColumns } from '../../../engine/registers/match-columns.js';
import { readRows } from '../../../engine/registers/read-rows.js';
import { referenceOf } from '../../../engine/registers/stored-entry.js';
import { readSheets } from '../../../engine/tables/read-sheets.js';
import { letterOf } from '../../../engine/tables/sheet.js';
import { readPeople } from '../../accounts/read-people.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { ApiError } from '../../platform/api-error.js';
import { explainRefusal } from '../../platform/explain-refusal.js';
import type { Upload } from '../../platform/http/read-upload.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant, readTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readProfile } from '../../rules/read-profile.js';
import { readKnowledge } from '../../sources/engine-for.js';
import { insertEntries, registerFull } from '../entries/write-entries.js';
import { readIndex } from '../lists/read-index.js';

const MOST_WARNINGS = 100;
const LONGEST_HEADER = 80;

/** Adds a table's rows, all or none, and changes no entry. A preview of a table with no title column imports nothing. */
export async function importEntries(
  platform: Platform,
  scope: Scope,
  {
    register: name,
    language,
    bytes,
    fileName,
    fields,
  }: Upload<ImportFields> & { register: RegisterName; language: Language },
): Promise<ImportReply> {
  assertCan(scope, 'register.update');
  const register = REGISTERS[name];
  const read = await readSheets(bytes, fileName).catch((error: unknown) => {
    throw explainRefusal(error, language, 0);
  });
  const sheets = read.filter(({ rows, isHidden }) => rows.length > 0 && !isHidden);
  const table = matchColumns(
    register,
    sheets.filter((sheet) => !fields.sheet || sheet.name === fields.sheet),
    fields.title,
  );
  if (!table) throw new ApiError('unreadable_document', 'noTableFound');
  if (!hasTitles(table) && !fields.preview) throw new ApiError('unreadable_document', 'noTitleColumn');
  if (table.sheet.rows.slice(table.headerRow + 1).filter((row) => row.some(Boolean)).length > MAX_ENTRIES)
    throw registerFull();

  const { owners } = await readPeople(platform, scope);
  const context = await readTenant(platform, scope, async (tx) => ({
    knowledge: await readKnowledge(platform, tx),
    profile: await readProfile(tx),
  }));
  const { rows, warnings, overlongRow } = await readRows(register, table, {
    ...context,
    owners,
    ownerId: scope.actor.id,
  });
  if (overlongRow)
    throw new ApiError('unreadable_document', { key: 'rowTooLong', row: overlongRow, limit: MAX_TEXT_CHARACTERS });

  async function newEntries(tx: TenantReader) {
    const { entries } = await readIndex(tx, register);
    const known = new Set(
      entries.flatMap(({ origin, number, title }) => [origin, `${referenceOf(register, number)} ${title}`]),
    );
    return rows.flatMap(({ entry, reference }) =>
      known.has(entry.origin) || known.has(`${reference} ${entry.title}`) ? [] : entry,
    );
  }
  const added = fields.preview
    ? await readTenant(platform, scope, newEntries)
    : await changeTenant(platform, scope, async (tx) => {
        const entries = await newEntries(tx);
        await insertEntries(tx, register, entries);
        tx.audit('register.imported', null, { register: name, count: entries.length });
        return entries;
      });
  // The list is what they look at next.
  await readTenant(platform, scope, (tx) => readIndex(tx, register));
  return {
    imported: added.length,
    known: rows.length - added.length,
    sheet: table.sheet.name,
    sheets: sheets.map((sheet) => sheet.name),
    columns: table.columns.map(({ at, name, field }) => ({
      letter: letterOf(at),
      name: name.slice(0, LONGEST_HEADER),
      field,
    })),
    warnings: warnings.slice(0, MOST_WARNINGS),
    warningCount: warnings.length,
  };
}
