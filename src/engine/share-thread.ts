import { setImmediate as pause } from 'node:timers/promises';

const TURN_MILLISECONDS = 5;

/** For a long loop on the main thread: awaiting the returned function in each round lets other requests through. */
export function shareThread(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MILLISECONDS) return;
    await pause();
    since = performance.now();
  };
}
