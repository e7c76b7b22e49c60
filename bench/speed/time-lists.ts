import { addMember, type Client, signIn } from './bench-client.js';
import { fillOrganization } from './fill-organization.js';
import { createInstallation, type Installation } from './installation.js';
import { type Bench, type Measurement, timeInTurns } from './timing.js';

const MESSAGES = 100_000;
const ROUNDS = 21;

type Lists = Map<string, () => Promise<unknown>>;

async function openLists(bench: Bench, installation: Installation, messages: number): Promise<Lists> {
  const engine = await bench.engine();
  const { admin, asker, middle } = await installation.withStore(async (store) => {
    const admin = await addMember(store, ['org_admin', 'enterprise_oversight', 'expert_hitl']);
    const asker = await addMember(store, ['enterprise_user'], admin.organizationId);
    return { admin, asker, middle: await fillOrganization(store, engine, asker, messages) };
  });
  const { url } = await installation.serve();
  const [asAdmin, asAsker] = [await signIn(url, admin), await signIn(url, asker)];
  const { organizationId } = admin;
  const lists: [string, Client, string][] = [
    ['Conversations', asAsker, '/api/conversations'],
    ['Conversations, a later page', asAsker, `/api/conversations?before=${middle.conversationId}`],
    ['Messages', asAsker, `/api/conversations/${middle.conversationId}/messages`],
    ['Dashboard', asAsker, `/api/enterprise/dashboard/${organizationId}`],
    ['Dashboard of one who never asked', asAdmin, `/api/enterprise/dashboard/${organizationId}`],
    ['Usage by day', asAdmin, '/api/enterprise/usage'],
    ['Review queue', asAdmin, `/api/enterprise/hitl/pending/${organizationId}`],
    ['Expert queue', asAdmin, '/api/expert/hitl/pending'],
    ['Decision records', asAdmin, '/api/enterprise/hitl/records'],
    ['Saved answers', asAdmin, '/api/enterprise/hitl/records?saved=true'],
    ['Organisations', asAdmin, '/api/expert/governance/organizations'],
    ['Overdue reviews', asAdmin, '/api/expert/governance/overdue'],
    ['Notifications', asAdmin, '/api/notifications'],
    ['Notifications of one who has none', asAsker, '/api/notifications'],
    ['Audit log', asAdmin, '/api/audit'],
    ['Audit log, a rare action', asAdmin, '/api/audit?action=account.created'],
    ['Audit log, a rare actor', asAdmin, `/api/audit?actor=user:${admin.id}`],
  ];
  return new Map(lists.map(([name, client, path]) => [name, () => client(path)]));
}

export const timeLists: Measurement = async function* (bench) {
  const installations = [createInstallation(), createInstallation()] as const;
  try {
    const messages = MESSAGES * bench.share;
    const [small, large] = await Promise.all([
      openLists(bench, installations[0], messages / 10),
      openLists(bench, installations[1], messages),
    ]);
    for (const [name, readLarge] of large) {
      const { tenth, whole } = await timeInTurns(ROUNDS, { tenth: async () => small.get(name)?.(), whole: readLarge });
      yield { name, measured: whole, beside: ['at a tenth', tenth], mostTimes: 2 };
    }
  } finally {
    for (const installation of installations) await installation.remove();
  }
};
