import { createAccount } from '../../src/server/accounts/create-account.js';
import { createOrganization } from '../../src/server/accounts/create-organization.js';
import { newEmail } from './real-accounts.js';
import { signIn } from './test-accounts.js';

export const RISKY = 'We were hacked last night. What does GDPR Art. 33 require of lena@example.org?';

/** A real member, signed in without a password. The server needs `testAccounts`. */
export async function addMember(server, roles, tenantId = undefined) {
  tenantId ??= (await createOrganization(server.platform, { name: 'Example Ltd', plan: 'enterprise' })).id;
  const email = newEmail();
  const { id } = await createAccount(server.platform, { email, organizationId: tenantId, roles });
  const client = await signIn(server, { id, tenantId, roles });
  return Object.assign(client, {
    email,
    askManager: async (query = RISKY, fields = {}) =>
      (await client.post('/api/enterprise/chat', { query, ...fields })).body,
    lastMessage: async ({ conversationId }) =>
      (await client.get(`/api/conversations/${conversationId}/messages`)).body.at(-1),
    queue: async () => (await client.get(`/api/enterprise/hitl/pending/${tenantId}`)).body,
    submit: (requestId, decision, fields = {}) =>
      client.post('/api/enterprise/hitl/submit', { requestId, decision, ...fields }),
    setRules: (rules) => client.send('PUT', '/api/enterprise/rules', rules),
    notified: async () => (await client.get('/api/notifications')).body.notifications.map(({ kind }) => kind),
  });
}

/** A new organisation with an asker, a reviewer and an administrator, who has admitted experts. */
export async function addTeam(server) {
  const asker = await addMember(server, ['enterprise_user']);
  const { tenantId } = asker;
  const reviewer = await addMember(server, ['enterprise_oversight'], tenantId);
  const admin = await addMember(server, ['org_admin'], tenantId);
  await admin.setRules({ expertAccess: true });
  return { tenantId, asker, reviewer, admin };
}

export const AS_STREAM = { headers: { accept: 'text/event-stream' } };
export const eventsIn = (text) => [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
