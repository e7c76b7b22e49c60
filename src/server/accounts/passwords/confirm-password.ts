import { ApiError } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { throttleFailures } from '../auth/throttle-failures.js';
import { verifyPassword } from './hash-password.js';
import { readPasswordHash } from './store-password.js';

export function wrongPassword(): ApiError {
  return new ApiError('wrong_password', 'wrongPassword');
}

/** Whoever finds a browser signed in must not be able to guess its password at leisure. */
export function throttleConfirmation<Result>(
  store: Store,
  accountId: string,
  attempt: () => Promise<Result>,
): Promise<Result> {
  return throttleFailures(store, { [`confirm ${accountId}`]: 10 }, attempt);
}

export async function confirmPassword(store: Store, accountId: string, password = ''): Promise<void> {
  const hash = await readPasswordHash(store, accountId);
  if (!hash) throw new ApiError('forbidden', 'managedByIdentityProvider');
  await throttleConfirmation(store, accountId, async () => {
    if (!(await verifyPassword({ hash, password }))) throw wrongPassword();
  });
}
