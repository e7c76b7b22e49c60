import { eq } from 'drizzle-orm';
import type { Login, SignedIn } from '../../../contract/accounts.js';
import { networkOf } from '../../platform/access/network-of.js';
import { ApiError } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { auditAccount } from '../audit-account.js';
import { findAccount, hasExpired } from '../find-account.js';
import { presentUser } from '../present-user.js';
import { accounts } from '../tables.js';
import { checkCode } from './check-code.js';
import { exchangeWith, type Http } from './exchange-with.js';
import { refuseAs } from './refuse-as.js';
import { throttleFailures } from './throttle-failures.js';

/** An unknown address meets the same work, limits and reply as a wrong password. */
export async function signIn(store: Store, http: Http, { email, password, code }: Login): Promise<SignedIn> {
  const exchange = exchangeWith(store, http, { fresh: true });
  const refusal = new ApiError('invalid_credentials', 'Invalid email or password.');
  const network = networkOf(http.request.ip);
  const limits = { [`sign-in ${email} ${network}`]: 10, [`sign-in ${network}`]: 100, [`sign-in ${email}`]: 50 };
  await throttleFailures(store, limits, () =>
    exchange
      .call((options) => exchange.api.signInEmail({ ...options, body: { email, password } }))
      .catch(refuseAs(refusal)),
  );

  const account = await findAccount(store, eq(accounts.email, email));
  if (!account) throw refusal;
  if (hasExpired(account)) throw new ApiError('forbidden', 'Your access has ended. Ask an administrator to renew it.');
  if (account.twoFactorEnabled) {
    if (!code) throw new ApiError('code_required', 'Enter the code from your authenticator app, or a recovery code.');
    await checkCode(store, exchange, account.id, code);
  }
  await auditAccount(store, account, 'account.signed_in', { method: 'password' });
  return { user: presentUser(store, account) };
}
