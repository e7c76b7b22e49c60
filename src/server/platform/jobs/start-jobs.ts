import { type ConstructorOptions, type Db, PgBoss } from 'pg-boss';
import type { Connection } from '../db/database.js';
import { setRole } from '../db/roles.js';
import { jobSeconds } from '../metrics/instruments.js';
import type { Store } from '../store.js';
import type { TenantWriter } from '../tenants/tenant-transaction.js';
import type { Job } from './job.js';

export interface Jobs {
  /** The job exists only if the transaction commits. */
  enqueue<Data extends object>(
    tx: Pick<TenantWriter, 'connection'>,
    job: Job<never, Data>,
    data: Data,
    startAfter?: Date,
  ): Promise<void>;
  /** Starts taking jobs from the queues. */
  work<Context>(context: Context, jobs: readonly Job<Context>[]): Promise<void>;
  stop(): Promise<void>;
}

/** The heartbeat shows a job whose process has died. pg-boss would also fail any that is still running after 15 minutes. */
const LIFETIME = { heartbeatSeconds: 60, expireInSeconds: 23 * 60 * 60, deleteAfterSeconds: 24 * 60 * 60 };

async function execute(connection: Connection, text: string, values?: unknown[]): ReturnType<Db['executeSql']> {
  return { rows: await (values?.length ? connection.query(text, values) : connection.script(text)) };
}

function connectionOptions({ database, settings }: Store): ConstructorOptions {
  if (database.kind === 'postgres') return { connectionString: settings.DATABASE_URL, max: 3 };
  const executeSql: Db['executeSql'] = (text, values) =>
    database.withConnection((connection) =>
      execute(connection, text, values).catch(async (error) => {
        // A script that fails between its own BEGIN and COMMIT would spoil the one connection for everyone.
        await connection.script('ROLLBACK');
        throw error;
      }),
    );
  return { backend: 'pglite', db: { executeSql } };
}

/** The embedded database has one server, so at its start no job can still be running, and none need wait out its lease. */
async function retryInterrupted({ database }: Store, boss: PgBoss): Promise<void> {
  if (database.kind !== 'embedded') return;
  const interrupted = await database.withConnection((connection) =>
    connection.query<{ name: string; id: string }>("SELECT name, id FROM pgboss.job WHERE state = 'active'"),
  );
  for (const { name, id } of interrupted) await boss.fail(name, id);
}

export async function startJobs(store: Store, declared: readonly Job<never>[]): Promise<Jobs> {
  const boss = new PgBoss(connectionOptions(store));
  boss.on('error', (err) => store.log.error({ err }, 'The job queue failed'));
  await boss.start();
  for (const { name, schedule, oneWaitingPer } of declared) {
    // A scheduled job does not pile up behind itself, and its next turn is its retry.
    const options = schedule
      ? { policy: 'stately', retryLimit: 0 }
      : { policy: oneWaitingPer ? 'short' : 'standard', retryLimit: 8, retryDelay: 5, retryBackoff: true };
    await boss.createQueue(name, { ...options, ...LIFETIME });
    // A queue that an earlier release made keeps its settings otherwise.
    await boss.updateQueue(name, LIFETIME);
    if (schedule) await boss.schedule(name, schedule);
  }

  const stopping = new AbortController();
  return {
    async enqueue({ connection }, { name, oneWaitingPer }, data, startAfter) {
      // The queue's tables are the owner's.
      await connection.script('SET LOCAL ROLE NONE');
      try {
        await boss.send(name, data, {
          startAfter,
          singletonKey: oneWaitingPer?.(data),
          db: { executeSql: (text, values) => execute(connection, text, values) },
        });
      } finally {
        await connection.script(setRole(store.database, 'app'));
      }
    },
    async work(context, jobs) {
      await retryInterrupted(store, boss);
      for (const { name, schedule, run } of jobs) {
        await boss.work<object>(name, { pollingIntervalSeconds: schedule ? 10 : 1 }, async (batch) => {
          const stopTimer = jobSeconds.startTimer({ name });
          try {
            for (const { data } of batch) await run(context, data ?? {}, stopping.signal);
            stopTimer({ outcome: 'done' });
          } catch (err) {
            stopTimer({ outcome: 'failed' });
            store.log.error({ err, job: name }, 'A job failed');
            // pg-boss stores what is thrown, and the original may hold users' text.
            throw new Error('The job failed; see the log.');
          }
        });
      }
    },
    stop() {
      stopping.abort();
      return boss.stop({ graceful: true, timeout: 10_000 });
    },
  };
}
