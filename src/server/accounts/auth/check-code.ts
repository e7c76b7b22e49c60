import { limitRate } from '../../platform/access/limit-rate.js';
import { ApiError } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import type { Exchange } from './exchange-with.js';
import { refuseAs } from './refuse-as.js';
import { throttleFailures } from './throttle-failures.js';

/** Longer than the three 30-second steps in which a code is accepted. */
const SPENT_SECONDS = 120;

/** Takes an authenticator's code or a recovery code, each of them once. */
export function checkCode(store: Store, { api, call }: Exchange, accountId: string, typed: string): Promise<void> {
  const refusal = new ApiError('invalid_code', 'wrongCode');
  const body = { code: typed.replaceAll(' ', '').toLowerCase() };
  return throttleFailures(store, { [`code ${accountId}`]: 10 }, async () => {
    await limitRate(store, `spent ${accountId} ${body.code}`, { attempts: 1, seconds: SPENT_SECONDS }).catch(
      (error) => {
        throw error instanceof ApiError ? refusal : error;
      },
    );
    const verified = /^\d{6}$/.test(body.code)
      ? call((options) => api.verifyTOTP({ ...options, body }))
      : call((options) => api.verifyBackupCode({ ...options, body }));
    await verified.catch(refuseAs(refusal));
  });
}
