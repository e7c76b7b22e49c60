import { limitConcurrency } from '../limit-concurrency.js';
import type { Log } from '../log.js';
import { CONNECTION_QUEUE, type Connection, type Database } from './database.js';
import { SHARED_PREFIX } from './roles.js';
import { refuseInsideTransaction } from './run-transaction.js';
import { startPgliteThread } from './start-pglite-thread.js';

const REOPEN_EVERY_MS = 3000;

/** The embedded database. The caller holds the folder's lock. */
export async function openPglite(folder: string, log: Log): Promise<Database> {
  let thread = await startPgliteThread(folder);
  let isClosed = false;
  let failed: { at: number; error: unknown } | undefined;

  /** PostgreSQL stops when it cannot write its log, as on a full disk. Here no postmaster starts it again, so we do. */
  async function connect(): Promise<Connection> {
    if (isClosed || !thread.hasStopped()) return thread.connection;
    if (failed && Date.now() - failed.at < REOPEN_EVERY_MS) throw failed.error;
    await thread.close();
    try {
      thread = await startPgliteThread(folder);
    } catch (error) {
      failed = { at: Date.now(), error };
      throw error;
    }
    log.warn('The embedded database had stopped, and has recovered');
    return thread.connection;
  }

  // There is one connection, so its borrowers take turns. Each keeps to one thread, and so cannot outlive a crash.
  const inTurn = limitConcurrency('database', { running: 1, ...CONNECTION_QUEUE });
  return {
    kind: 'embedded',
    rolePrefix: SHARED_PREFIX,
    async withConnection(work) {
      refuseInsideTransaction();
      return inTurn(async () => work(await connect()));
    },
    async close() {
      isClosed = true;
      // If no turn can be had, the thread is closed out of turn: an open transaction is then rolled back.
      await inTurn(() => thread.close()).catch(() => thread.close());
    },
  };
}
