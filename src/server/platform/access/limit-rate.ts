import { sql } from 'drizzle-orm';
import { ApiError } from '../api-error.js';
import type { Store } from '../store.js';
import { rateWindows } from '../tables.js';
import { acrossTenants } from '../tenants/across-tenants.js';

export interface RateLimit {
  attempts: number;
  seconds: number;
}

/** Counts an attempt at `key`, in the database so that all servers share the count, and refuses past the limit. */
export async function limitRate(store: Store, key: string, { attempts, seconds }: RateLimit): Promise<void> {
  const endsAt = sql`now() + make_interval(secs => ${seconds})`;
  const isOver = sql`${rateWindows.endsAt} <= now()`;
  const [window] = await acrossTenants(store, 'rate-limit', (db) =>
    db
      .insert(rateWindows)
      .values({ key: store.keys.digest('rate-limit', key), attempts: 1, endsAt })
      .onConflictDoUpdate({
        target: rateWindows.key,
        set: {
          attempts: sql`CASE WHEN ${isOver} THEN 1 ELSE ${rateWindows.attempts} + 1 END`,
          endsAt: sql`CASE WHEN ${isOver} THEN ${endsAt} ELSE ${rateWindows.endsAt} END`,
        },
      })
      .returning(),
  );
  if (!window || window.attempts <= attempts) return;
  throw new ApiError('rate_limited', 'tooManyRequests', {
    retryAfterSeconds: Math.max(1, Math.ceil((window.endsAt.getTime() - Date.now()) / 1000)),
  });
}
