import { eq } from 'drizzle-orm';
import type { Enrolment } from '../../../contract/accounts/accounts.js';
import { ApiError } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { throttleConfirmation, wrongPassword } from '../passwords/confirm-password.js';
import { endSessions } from '../passwords/store-password.js';
import { sessions } from '../tables.js';
import { withAuditEntry } from './audit-write.js';
import { checkCode } from './check-code.js';
import type { Exchange } from './exchange-with.js';
import { requireSession } from './read-session.js';
import { refuseAs } from './refuse-as.js';

interface Confirmation {
  password?: string;
}

/** `attempt` is a call in which better-auth checks the password. */
function confirmed<Result>(store: Store, accountId: string, attempt: () => Promise<Result>): Promise<Result> {
  return throttleConfirmation(store, accountId, () => attempt().catch(refuseAs(wrongPassword())));
}

/** Makes a secret and recovery codes. They count once `verifyTwoFactor` has seen a code. */
export async function beginEnrolment(store: Store, exchange: Exchange, body: Confirmation): Promise<Enrolment> {
  const { api, call } = exchange;
  const { account } = await requireSession(store, exchange);
  if (account.twoFactorEnabled) throw new ApiError('conflict', 'twoFactorAlreadyOn');
  const made = await confirmed(store, account.id, () => call((options) => api.enableTwoFactor({ ...options, body })));
  if (made.method !== 'totp') throw new Error('No authenticator secret was made.');
  const secret = new URL(made.totpURI).searchParams.get('secret') ?? '';
  return { uri: made.totpURI, secret, recoveryCodes: made.backupCodes };
}

/** Completes an enrolment, or a sign-in that began at the identity provider. */
export async function verifyTwoFactor(store: Store, exchange: Exchange, code: string): Promise<void> {
  const { account } = await requireSession(store, exchange);
  const isEnrolling = !account.twoFactorEnabled;
  if (isEnrolling && !/^[\d ]+$/.test(code)) throw new ApiError('invalid_code', 'sixDigitsRequired');
  const entry = { write: 'user.update', action: 'account.two_factor_enabled', account } as const;
  await withAuditEntry(isEnrolling ? entry : undefined, () => checkCode(store, exchange, account.id, code));
  // Enrolling replaces the session.
  const { id } = await requireSession(store, exchange);
  await acrossTenants(store, 'accounts', async (db) => {
    await db.update(sessions).set({ awaitsCode: false }).where(eq(sessions.id, id));
    if (isEnrolling) await endSessions(db, account.id, id);
  });
}

export async function renewRecoveryCodes(store: Store, exchange: Exchange, body: Confirmation): Promise<string[]> {
  const { api, call } = exchange;
  const { account } = await requireSession(store, exchange);
  if (!account.twoFactorEnabled) throw new ApiError('conflict', 'twoFactorOff');
  const made = await confirmed(store, account.id, () =>
    withAuditEntry({ write: 'twoFactor.update', action: 'account.recovery_codes_renewed', account }, () =>
      call((options) => api.generateBackupCodes({ ...options, body })),
    ),
  );
  return made.backupCodes;
}

export async function disableTwoFactor(store: Store, exchange: Exchange, body: Confirmation): Promise<void> {
  const { api, call } = exchange;
  const { account } = await requireSession(store, exchange);
  await confirmed(store, account.id, () =>
    withAuditEntry({ write: 'user.update', action: 'account.two_factor_disabled', account }, () =>
      call((options) => api.disableTwoFactor({ ...options, body })),
    ),
  );
}
