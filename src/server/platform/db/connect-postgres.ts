import pg from 'pg';
import { limitConcurrency } from '../limit-concurrency.js';
import type { Log } from '../log.js';
import {
  CONNECTION_QUEUE,
  type Connection,
  type Database,
  DatabaseUnavailableError,
  isOutage,
  TYPE_IDS,
} from './database.js';
import { readRolePrefix, SHARED_PREFIX } from './roles.js';
import { refuseInsideTransaction } from './run-transaction.js';

const types = new pg.TypeOverrides();
types.setTypeParser(TYPE_IDS.bigint, Number);
types.setTypeParser(TYPE_IDS.date, String);

function connectionOn(client: pg.PoolClient): Connection {
  return {
    async query<Row>(text: string, values: unknown[] = [], rowMode = 'object') {
      const config = { text, values, ...(rowMode === 'array' && { rowMode }) };
      return (await client.query(config).catch(explainOutage)).rows as Row[];
    },
    script: async (text) => [await client.query(text).catch(explainOutage)].flat().flatMap(({ rows }) => rows),
  };
}

function explainOutage(error: Error): never {
  if (error instanceof pg.DatabaseError && !isOutage(error.code)) throw error;
  throw unavailable(error);
}

function unavailable(cause: NodeJS.ErrnoException): DatabaseUnavailableError {
  const reason = cause.message || cause.code;
  return new DatabaseUnavailableError(`The database in DATABASE_URL cannot be used: ${reason}`, { cause });
}

export async function connectPostgres(connectionString: string, max: number, log: Log): Promise<Database> {
  // Without the probes, a query to a host that has vanished would wait for ever.
  const probes = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
  const pool = new pg.Pool({ connectionString, max, types, connectionTimeoutMillis: 10_000, ...probes });
  // Without listeners, a database restart would end the process. A borrowed client's query fails by itself.
  pool.on('error', (err) => log.warn({ err }, 'An idle database connection broke'));
  pool.on('connect', (client) => client.on('error', () => undefined));

  // The pool's own queue has no end.
  const inTurn = limitConcurrency('database', { running: max, ...CONNECTION_QUEUE });
  const database: Database = {
    kind: 'postgres',
    rolePrefix: SHARED_PREFIX,
    async withConnection(work) {
      refuseInsideTransaction();
      return inTurn(async () => {
        const client = await pool.connect().catch((error) => Promise.reject(unavailable(error)));
        try {
          return await work(connectionOn(client));
        } finally {
          client.release();
        }
      });
    },
    close: () => pool.end(),
  };
  database.rolePrefix = (await database.withConnection(readRolePrefix)) ?? SHARED_PREFIX;
  return database;
}
