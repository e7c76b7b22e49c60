import { randomBytes } from 'node:crypto';
import { ApiError } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';

export interface LinkToken {
  token: string;
  /** All that is stored of the token. */
  digest: string;
  expiresAt: Date;
}

export function digestOf({ keys }: Store, token: string): string {
  return keys.digest('link', token);
}

export function newLinkToken(store: Store, hours: number): LinkToken {
  const token = randomBytes(32).toString('base64url');
  return { token, digest: digestOf(store, token), expiresAt: new Date(Date.now() + hours * 3_600_000) };
}

export function invalidLink(): ApiError {
  return new ApiError('invalid_link', 'linkExpired');
}
