/**
 * How a feature reaches those above it without importing them: it declares a hook and calls it, and they list a
 * listener in their `feature.ts`.
 */
export interface Hook<Input, Output = void> {
  listen(run: (input: Input) => Promise<Output>): Listener;
  /** Runs the listeners one after another, as they may share a transaction, and gives their results. */
  call(platform: Listening, input: Input): Promise<Output[]>;
}

export interface Listener {
  hook: object;
  run(input: never): Promise<unknown>;
}

export interface Listening {
  listeners: readonly Listener[];
}

export function listenersOf(features: readonly Partial<Listening>[]): Listening {
  return { listeners: features.flatMap(({ listeners = [] }) => listeners) };
}

export function defineHook<Input, Output = void>(): Hook<Input, Output> {
  const hook: Hook<Input, Output> = {
    listen: (run) => ({ hook, run }),
    async call({ listeners }, input) {
      const results: Output[] = [];
      for (const listener of listeners) {
        if (listener.hook === hook) results.push((await listener.run(input as never)) as Output);
      }
      return results;
    },
  };
  return hook;
}
