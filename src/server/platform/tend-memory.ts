import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import type { Platform } from './platform.js';
import { tenants } from './tables.js';

export interface Tending {
  /** Whether to open ahead of use too. A worker has nobody waiting, so it only lets go. */
  opensAhead: boolean;
  signal: AbortSignal;
}

/** Drops from this process's memory what has been deleted since, on any server, and opens what will soon be searched. */
export type TendMemory = (platform: Platform, tending: Tending) => Promise<void>;

const EVERY_MILLISECONDS = 60_000;

/** In the background, at once and then every minute. It is no job, since only one process would run that. Returns its stop. */
export function startTending(
  platform: Platform,
  features: readonly { tendMemory?: TendMemory }[],
  { opensAhead }: Pick<Tending, 'opensAhead'>,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function run(): Promise<void> {
    while (!signal.aborted) {
      for (const { tendMemory } of features) {
        if (signal.aborted) return;
        await tendMemory?.(platform, { opensAhead, signal }).catch((err) =>
          platform.log.warn({ err }, 'The search indexes could not be brought up to date'),
        );
      }
      await sleep(EVERY_MILLISECONDS, undefined, { signal, ref: false }).catch(() => undefined);
    }
  }
  const running = run();
  return () => {
    stopping.abort();
    return running;
  };
}

/** Whose indexes are opened ahead of use: at most this many, the latest to have changed anything first. */
export const OPENED_AHEAD = { most: 50, isInUse: sql`${tenants.activeAt} > now() - interval '30 days'` };
