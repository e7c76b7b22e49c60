import type { ModelsEvent } from '../../contract/status.js';
import type { Scope } from './access/authorize.js';
import { limitConcurrency } from './limit-concurrency.js';
import type { Platform } from './platform.js';

const REPORT_MILLISECONDS = 1000;
/** Each waiting request holds its body, and a first download takes minutes. */
const waitingRoom = limitConcurrency('models loading', { running: 256, waiting: 0, perHolder: 16 });

/** Call it before anything is stored or reserved. It waits while the models load, and throws if they cannot be had. */
export async function awaitModels(
  { engine: { models } }: Platform,
  scope: Scope,
  { signal, send }: { signal?: AbortSignal; send?(event: ModelsEvent): void } = {},
): Promise<void> {
  if (models.state().status === 'ready') return;
  const reports = setInterval(() => send?.({ type: 'models', ...models.state() }), REPORT_MILLISECONDS);
  try {
    await waitingRoom(() => models.ready(signal), { holder: scope.actor.id });
  } finally {
    clearInterval(reports);
  }
}
