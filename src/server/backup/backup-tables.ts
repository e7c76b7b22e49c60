import type { Connection } from '../platform/db/database.js';

export const BACKUP_FORMAT = 'clauseway-backup/1';

/** Every lasting table, each after those that it refers to. The job queue is left out: schedules restart by themselves. */
export async function listBackupTables(connection: Connection): Promise<string[]> {
  const tables = await connection.query<{ name: string; parents: string[] }>(`
    SELECT c.relname AS name, to_jsonb(array(
      SELECT p.relname FROM pg_constraint k JOIN pg_class p ON p.oid = k.confrelid WHERE k.conrelid = c.oid AND p.oid <> c.oid
    )) AS parents
    FROM pg_class c
    WHERE c.relnamespace = 'public'::regnamespace AND c.relkind = 'r' AND c.relpersistence = 'p' AND c.relname <> 'migrations'
    ORDER BY 1`);
  const ordered = new Set<string>();
  const place = (name: string): void => {
    if (ordered.has(name)) return;
    tables.find((table) => table.name === name)?.parents.forEach(place);
    ordered.add(name);
  };
  for (const { name } of tables) place(name);
  return [...ordered];
}
