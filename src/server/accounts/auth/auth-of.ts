import { randomUUID } from 'node:crypto';
import type { BetterAuthOptions } from 'better-auth';
import { betterAuth } from 'better-auth/minimal';
import { twoFactor } from 'better-auth/plugins/two-factor';
import type { Database } from '../../platform/db/database.js';
import { publicLink } from '../../platform/mail/public-link.js';
import type { Store } from '../../platform/store.js';
import { hashPassword, verifyPassword } from '../passwords/hash-password.js';
import { authStorage } from './auth-storage.js';
import { makeRecoveryCodes } from './make-recovery-codes.js';

export const SESSION_COOKIE = 'clauseway.session_token';
export const SESSION_SECONDS = { idle: 12 * 60 * 60, absolute: 7 * 24 * 60 * 60 } as const;

export function authOptions(store: Store) {
  return {
    appName: 'Clauseway',
    baseURL: publicLink(store.settings, '/api/auth'),
    secret: store.keys.derive('sign-in').toString('base64'),
    database: authStorage(store),
    telemetry: { enabled: false },
    // Its messages quote addresses, and its limiter counts in one server's memory.
    logger: { disabled: true },
    rateLimit: { enabled: false },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      maxPasswordLength: 1024,
      password: { hash: hashPassword, verify: verifyPassword },
    },
    session: {
      expiresIn: SESSION_SECONDS.idle,
      updateAge: 15 * 60,
      additionalFields: { awaitsCode: { type: 'boolean', defaultValue: false, input: false } },
    },
    account: { accountLinking: { enabled: false }, updateAccountOnSignIn: false, storeStateStrategy: 'cookie' },
    verification: { storeIdentifier: 'hashed' },
    databaseHooks: {
      session: {
        create: {
          before: async (session, context) => ({
            data: { ...session, awaitsCode: context?.path?.startsWith('/callback') ?? false },
          }),
        },
      },
    },
    // `exchangeWith` marks cookies as secure, by the protocol of each request.
    advanced: { cookiePrefix: 'clauseway', useSecureCookies: false, database: { generateId: () => randomUUID() } },
  } satisfies BetterAuthOptions;
}

function createAuth(store: Store) {
  return betterAuth({
    ...authOptions(store),
    plugins: [
      twoFactor({ allowPasswordless: true, backupCodeOptions: { customBackupCodesGenerate: makeRecoveryCodes } }),
    ],
  });
}

export type Auth = ReturnType<typeof createAuth>;

const instances = new WeakMap<Database, Auth>();

/** better-auth keeps sessions, passwords and second factors. None of its own routes is served: ours call it. */
export function authOf(store: Store): Auth {
  const auth = instances.get(store.database) ?? createAuth(store);
  instances.set(store.database, auth);
  return auth;
}
