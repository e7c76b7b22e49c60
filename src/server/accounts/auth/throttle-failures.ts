import { inArray, sql } from 'drizzle-orm';
import { limitRate } from '../../platform/access/limit-rate.js';
import { ApiError } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { rateWindows } from '../../platform/tables.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';

export const WINDOW_SECONDS = 15 * 60;

/**
 * Allows each key so many failures in a quarter of an hour. An attempt is counted before it runs and taken back if it
 * succeeds, so parallel guesses gain nothing.
 */
export async function throttleFailures<Result>(
  store: Store,
  limits: Record<string, number>,
  attempt: () => Promise<Result>,
): Promise<Result> {
  for (const [key, attempts] of Object.entries(limits)) {
    await limitRate(store, key, { attempts, seconds: WINDOW_SECONDS });
  }
  const keys = Object.keys(limits).map((key) => store.keys.digest('rate-limit', key));
  const takeBack = () =>
    acrossTenants(store, 'rate-limit', (db) =>
      db
        .update(rateWindows)
        .set({ attempts: sql`${rateWindows.attempts} - 1` })
        .where(inArray(rateWindows.key, keys)),
    );
  const result = await attempt().catch(async (error: unknown) => {
    // A server that was too busy to check has told the caller nothing.
    if (error instanceof ApiError && error.code === 'unavailable') await takeBack();
    throw error;
  });
  await takeBack();
  return result;
}
