import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Login } from '../../../contract/accounts/accounts.js';
import { networkOf } from '../../platform/access/network-of.js';
import { ApiError } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { type AccountRecord, findAccounts, hasExpired } from '../find-account.js';
import { endSessions } from '../passwords/store-password.js';
import { accounts } from '../tables.js';
import { withAuditEntry } from './audit-write.js';
import { handleOf } from './auth-storage.js';
import { checkCode } from './check-code.js';
import { type Exchange, exchangeWith, type Http } from './exchange-with.js';
import { refuseAs } from './refuse-as.js';
import { throttleFailures } from './throttle-failures.js';

export const FAILURES_PER_ADDRESS = 50;

const SIGNED_IN = { write: 'session.create', action: 'account.signed_in', details: { method: 'password' } } as const;

/** Of the accounts that share an address, the one that the password opens. */
async function openAccount(
  { api, call }: Exchange,
  candidates: AccountRecord[],
  password: string,
): Promise<AccountRecord> {
  const refusal = new ApiError('invalid_credentials', 'invalidCredentials');
  for (const account of candidates.length > 0 ? candidates : [undefined]) {
    const body = { email: handleOf(account?.id ?? randomUUID()), password };
    const isSignedIn = account && !account.twoFactorEnabled && !hasExpired(account);
    try {
      await withAuditEntry(isSignedIn ? SIGNED_IN : undefined, () =>
        call((options) => api.signInEmail({ ...options, body })).catch(refuseAs(refusal)),
      );
      if (account) return account;
    } catch (error) {
      if (error !== refusal) throw error;
    }
  }
  throw refusal;
}

/** An unknown address meets the same work, limits and reply as a wrong password. */
export async function signIn(store: Store, http: Http, { email, password, code }: Login): Promise<AccountRecord> {
  const exchange = exchangeWith(store, http, { fresh: true });
  const network = networkOf(http.request.ip);
  const limits = {
    [`sign-in ${email} ${network}`]: 10,
    [`sign-in ${network}`]: 100,
    [`sign-in ${email}`]: FAILURES_PER_ADDRESS,
  };
  const account = await throttleFailures(store, limits, async () =>
    openAccount(exchange, (await findAccounts(store, eq(accounts.email, email))).reverse(), password),
  );
  if (hasExpired(account)) {
    // The session that was just made would come alive, with no entry in the log, if the access were renewed.
    await acrossTenants(store, 'accounts', (db) => endSessions(db, account.id));
    throw new ApiError('forbidden', 'accessEnded');
  }
  if (account.twoFactorEnabled) {
    if (!code) throw new ApiError('code_required', 'codeRequired');
    await withAuditEntry(SIGNED_IN, () => checkCode(store, exchange, account.id, code));
  }
  return account;
}
