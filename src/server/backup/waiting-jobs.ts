import { runTransaction } from '../platform/db/run-transaction.js';
import type { Job } from '../platform/jobs/job.js';
import { startJobs } from '../platform/jobs/start-jobs.js';
import type { Store } from '../platform/store.js';

export interface WaitingJob {
  name: string;
  data: object;
  startAfter: string | Date;
}

const UNFINISHED = `SELECT name, data, start_after AS "startAfter" FROM pgboss.job WHERE state <= 'active' ORDER BY created_on`;

export function listWaitingJobs({ database }: Store): Promise<WaitingJob[]> {
  return database.withConnection(async (connection) => {
    // A restored database has no queue before its first start.
    const hasQueue = (await connection.query("SELECT 1 WHERE to_regclass('pgboss.job') IS NOT NULL")).length > 0;
    return hasQueue ? connection.query<WaitingJob>(UNFINISHED) : [];
  });
}

/** Returns how many it queued. Scheduled jobs are left out, as their next turn comes by itself. */
export async function queueAgain(
  store: Store,
  declared: readonly Job<never>[],
  waiting: WaitingJob[],
): Promise<number> {
  const wanted = waiting.flatMap(({ name, ...rest }) =>
    declared.filter((job) => job.name === name && !job.schedule).map((job) => ({ job, ...rest })),
  );
  const jobs = await startJobs(store, declared);
  try {
    await runTransaction(store.database, 'BEGIN', async (connection) => {
      for (const { job, data, startAfter } of wanted)
        await jobs.enqueue({ connection }, job, data, new Date(startAfter));
    });
    return wanted.length;
  } finally {
    await jobs.stop();
  }
}
