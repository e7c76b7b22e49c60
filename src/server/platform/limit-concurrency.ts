import { ApiError } from './api-error.js';

export interface QueueLimits {
  running: number;
  waiting: number;
  /** The longest wait for a turn. */
  waitSeconds?: number;
  /** How many places, running or waiting, one holder may have, so that nobody fills the queue alone. */
  perHolder?: number;
}

interface Ticket {
  holder?: string;
  /** Gives up the place if it aborts before the turn has come. */
  signal?: AbortSignal;
}

export type Limiter = <Result>(work: () => Promise<Result>, ticket?: Ticket) => Promise<Result>;

export interface WorkQueue extends Limiter {
  /** Runs the checks of a request that is bound for this queue, or refuses it if those ahead will fill it. */
  admit(check: () => Promise<void>): Promise<void>;
}

export interface QueueState {
  name: string;
  running: number;
  waiting: number;
  /** How long the oldest running task has had its turn. */
  longestSeconds: number;
}

const busy = new Set<() => QueueState>();

/** This process's queues that have work now. */
export const busyQueues = (): QueueState[] => [...busy].map((stateOf) => stateOf());

const RETRY = { retryAfterSeconds: 5 };

export function serverBusy(): ApiError {
  return new ApiError('unavailable', 'serverBusy', RETRY);
}

/** Runs `running` tasks at once, in order of arrival. A full queue refuses with a 503, and a full share with a 429. */
export function limitConcurrency(
  name: string,
  { running, waiting, waitSeconds, perHolder = Infinity }: QueueLimits,
): WorkQueue {
  const queue = new Set<() => void>();
  const places = new Map<string, number>();
  let active = 0;
  let arriving = 0;
  const turns = new Set<{ since: number }>();

  function state(): QueueState {
    const [oldest] = turns;
    const longestSeconds = oldest ? Math.round((Date.now() - oldest.since) / 1000) : 0;
    return { name, running: active, waiting: queue.size, longestSeconds };
  }

  function waitForTurn(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (settle: () => void) => () => {
        queue.delete(start);
        clearTimeout(timer);
        signal?.removeEventListener('abort', cancel);
        settle();
      };
      const start = leave(resolve);
      const cancel = leave(() => reject(signal?.reason));
      const giveUp = leave(() => reject(serverBusy()));
      const timer = waitSeconds && setTimeout(giveUp, waitSeconds * 1000);
      signal?.addEventListener('abort', cancel);
      queue.add(start);
    });
  }

  async function run<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    if (active < running) active += 1;
    else if (queue.size < waiting) await waitForTurn(signal);
    else throw serverBusy();
    const turn = { since: Date.now() };
    turns.add(turn);
    busy.add(state);
    try {
      return await work();
    } finally {
      turns.delete(turn);
      const [next] = queue;
      if (next) next();
      else active -= 1;
      if (active === 0) busy.delete(state);
    }
  }

  async function admit(check: () => Promise<void>): Promise<void> {
    if (active + queue.size + arriving >= running + waiting) throw serverBusy();
    arriving += 1;
    try {
      await check();
    } finally {
      arriving -= 1;
    }
  }

  const inTurn: Limiter = async (work, { holder, signal } = {}) => {
    if (holder === undefined) return run(work, signal);
    const held = places.get(holder) ?? 0;
    if (held >= perHolder) {
      throw new ApiError('rate_limited', 'tooManyRequests', RETRY);
    }
    places.set(holder, held + 1);
    try {
      return await run(work, signal);
    } finally {
      const left = (places.get(holder) ?? 1) - 1;
      if (left > 0) places.set(holder, left);
      else places.delete(holder);
    }
  };
  return Object.assign(inTurn, { admit });
}
