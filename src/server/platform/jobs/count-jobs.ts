import type { Database } from '../db/database.js';

export interface QueueCounts {
  name: string;
  waiting: number;
  /** How long the first in line has been due. */
  waitSeconds: number;
  running: number;
  /** Given up on within the last day. */
  failed: number;
}

const COUNTS = `SELECT name,
    count(*) FILTER (WHERE is_due) AS waiting,
    coalesce(extract(epoch FROM now() - min(start_after) FILTER (WHERE is_due)), 0)::float8 AS "waitSeconds",
    count(*) FILTER (WHERE state = 'active') AS running,
    count(*) FILTER (WHERE state = 'failed' AND completed_on > now() - interval '1 day') AS failed
  FROM pgboss.queue LEFT JOIN (SELECT *, state < 'active' AND start_after <= now() AS is_due FROM pgboss.job) job USING (name)
  WHERE name NOT LIKE '\\_\\_pgboss%' GROUP BY name ORDER BY name`;

/** The state of every queue, across all servers and workers. */
export function countJobs(database: Database): Promise<QueueCounts[]> {
  return database.withConnection((connection) => connection.query<QueueCounts>(COUNTS));
}
