import { AsyncLocalStorage } from 'node:async_hooks';
import { drizzle, type PgRemoteDatabase } from 'drizzle-orm/pg-proxy';
import type { Connection, Database } from './database.js';

/** Drizzle, bound to one open transaction. Use `returning()` to learn which rows a write touched. */
export type Queries = Omit<PgRemoteDatabase, 'transaction'>;

const current = new AsyncLocalStorage<{ open: boolean }>();

/** Waiting for a second connection while holding one hangs PGlite at once, and a busy pool sooner or later. */
export function refuseInsideTransaction(): void {
  if (current.getStore()?.open) throw new Error('A transaction is already open here: pass it on, or end it first.');
}

/**
 * Starts a transaction that may take locks. A server that freezes or drops off the network in the middle of one would
 * keep them for hours, and those who wait for them would use up every other server's connections.
 */
export function beginChange({ kind }: Database): string {
  if (kind === 'embedded') return 'BEGIN';
  return "BEGIN; SET LOCAL lock_timeout = '30s'; SET LOCAL idle_in_transaction_session_timeout = '30s'";
}

export function queriesOn(connection: Connection, onStatement?: (text: string) => void): Queries {
  return drizzle(async (text, values, method) => {
    onStatement?.(text);
    return { rows: await connection.query(text, values, method === 'all' ? 'array' : 'object') };
  });
}

/** Commits if `work` returns, and rolls back if it throws. `opening` starts with BEGIN. */
export function runTransaction<Result>(
  database: Database,
  opening: string,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  return database.withConnection(async (connection) => {
    const state = { open: true };
    let failed: unknown;
    // A query that outlived its transaction would run inside the next borrower's.
    const guard = <Value>(run: () => Promise<Value>): Promise<Value> => {
      if (!state.open) return Promise.reject(new Error('This transaction has ended.'));
      return run().catch((error) => {
        failed ??= error;
        throw error;
      });
    };
    const guarded: Connection = {
      query: (text, values, rowMode) => guard(() => connection.query(text, values, rowMode)),
      script: (text) => guard(() => connection.script(text)),
    };
    try {
      await connection.script(opening);
      const result = await current.run(state, () => work(guarded));
      state.open = false;
      // After a failed statement, COMMIT rolls back and reports no error.
      if (failed) throw failed;
      await connection.script('COMMIT');
      return result;
    } catch (error) {
      state.open = false;
      await connection.script('ROLLBACK').catch(() => undefined);
      throw error;
    }
  });
}
