import { randomUUID } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import { createAccount } from '../../src/server/accounts/create-account.js';
import { createOrganization } from '../../src/server/accounts/create-organization.js';

export const PASSWORD = 'plum kettle orbit lantern';

export const newEmail = () => `${randomUUID()}@example.com`;
export const tokenIn = (text) => text.match(/token=([\w-]+)/)[1];

/** What an authenticator app shows, now or so many 30-second steps from now. */
export const codeFor = (secret, steps = 0) =>
  new TOTP({ secret: Secret.fromBase32(secret) }).generate({ timestamp: Date.now() + steps * 30_000 });

/** An account with a password, in a new organisation unless one is named. */
export async function addAccount({ platform }, roles, organizationId = undefined) {
  organizationId ??= (await createOrganization(platform, { name: 'Example Ltd', plan: 'enterprise' })).id;
  const email = newEmail();
  const { id } = await createAccount(platform, { email, password: PASSWORD, organizationId, roles });
  return { id, email, organizationId };
}

export async function enrol(client, body: object = { password: PASSWORD }) {
  const enrolment = (await client.post('/api/auth/two-factor/enable', body)).body;
  await client.post('/api/auth/two-factor/verify', { code: codeFor(enrolment.secret) });
  return enrolment;
}
