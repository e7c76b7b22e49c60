import { eq } from 'drizzle-orm';
import type { Language } from '../../contract/languages.js';
import type { RegisterName } from '../../contract/registers/declaration.js';
import type { Entry } from '../../contract/registers/replies.js';
import type { People } from '../accounts/read-people.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { presentEntry } from './entries/present-entry.js';
import { entriesSince } from './lists/read-index.js';
import { registers } from './tables.js';

/**
 * A whole register, by number, for the features that build on it. The caller checks who may see it. `version` rises
 * with every change of the register, and is 0 while nothing has been written.
 */
export async function readRegister(
  tx: TenantReader,
  name: RegisterName,
  people: People,
  language: Language,
): Promise<{ version: number; entries: Entry[] }> {
  const [head] = await tx.db.select().from(registers).where(eq(registers.name, name));
  const stored = [];
  for await (const entry of entriesSince(tx, name, 0)) stored.push(entry);
  const entries = stored.sort((a, b) => a.number - b.number).map((entry) => presentEntry(entry, people, language));
  return { version: head?.version ?? 0, entries };
}
