import { channel } from 'node:diagnostics_channel';

export interface StageTime {
  pipeline: 'question' | 'review';
  stage: string;
  seconds: number;
}

/** Carries a `StageTime` to whoever subscribes, so the engine needs no metrics library. */
export const stageTimes = channel('clauseway.stage');

/** Call the result at the end of each stage: it reports the time since the stage before, or since the start. */
export function startStopwatch(pipeline: StageTime['pipeline']): (stage: string) => void {
  let last = performance.now();
  return (stage) => {
    const now = performance.now();
    stageTimes.publish({ pipeline, stage, seconds: (now - last) / 1000 } satisfies StageTime);
    last = now;
  };
}
