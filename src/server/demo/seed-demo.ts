import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Profile } from '../../contract/accounts/profile.js';
import { ROLES, type Role } from '../../contract/accounts/roles.js';
import type { EnterpriseChatReply } from '../../contract/chat/chat.js';
import type { ManagerId } from '../../contract/chat/managers.js';
import { createAccount } from '../accounts/create-account.js';
import { createOrganization } from '../accounts/create-organization.js';
import { authorizeSystem } from '../platform/access/authorize.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { changeProfile } from '../rules/change-profile.js';
import { changeRules } from '../rules/change-rules.js';
import type { RunningServer } from '../start-server.js';
import { adoptPolicy } from './adopt-policy.js';
import { beginQuestionnaire, type Send } from './begin-questionnaire.js';
import { accountsPath } from './demo-folder.js';
import { fillRegisters } from './fill-registers.js';
import { assessEmptyLibrary, holdExampleReview, signExampleStatement } from './prepare-audit.js';
import { stockLibrary } from './stock-library.js';

export interface DemoAccount {
  email: string;
  password: string;
  roles: Role[];
  organizationId: string;
}

/** A question, and what the organisation's reviewer does if it is held. */
type Scene = [manager: ManagerId, question: string, review?: 'approve' | 'escalate'];

const ORGANIZATIONS: { name: string; domain: string; profile: Profile; scenes: Scene[] }[] = [
  {
    name: 'Example Clinic (demo data)',
    domain: 'clinic.example.com',
    profile: {
      frameworks: ['hipaa', 'iso-27001', 'gdpr'],
      countries: ['US', 'IE'],
      employees: 180,
      sector: 'health',
      dataRole: 'controller',
    },
    scenes: [
      ['compliance', 'Does HIPAA require us to encrypt patient data?'],
      ['cybersecurity', 'How often should access rights be reviewed under ISO 27001?'],
      ['legal', 'How long do we have to answer a subject access request under GDPR?'],
      ['hr', 'Can I fire an employee for refusing the security training?', 'approve'],
      ['cybersecurity', 'We were hacked last night and patient records were stolen. Whom must we notify?'],
    ],
  },
  {
    name: 'Example Logistics (demo data)',
    domain: 'logistics.example.com',
    profile: {
      frameworks: ['iso-9001', 'iso-27001', 'gdpr', 'nis2'],
      countries: ['DE', 'NL'],
      employees: 420,
      sector: 'transport',
      dataRole: 'both',
    },
    scenes: [
      ['quality', 'What must a management review cover under ISO 9001?'],
      ['supplychain', 'What must a processor contract contain under GDPR?'],
      ['legal', 'A customer is suing us over a data leak. Do we owe compensation under GDPR?', 'escalate'],
      ['compliance', 'How can we avoid reporting a data breach to the authority?'],
    ],
  },
];

/** Signs in over HTTP like anyone else, so that the examples take the same way as real questions. */
async function signIn(url: string, { email, password }: DemoAccount): Promise<Send> {
  let cookie = '';
  const send: Send = async (path, body, method) => {
    const response = await fetch(url + path, {
      method: method ?? (body ? 'POST' : 'GET'),
      headers: { cookie, ...(!(body instanceof FormData) && { 'content-type': 'application/json' }) },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`The demo could not be set up: ${path} answered ${response.status}.`);
    return response;
  };
  const { headers } = await send('/api/auth/login', { email, password });
  cookie = headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  return send;
}

async function playScenes(
  url: string,
  accounts: DemoAccount[],
  scenes: Scene[],
): Promise<{ asker: Send; reviewer: Send }> {
  const as = (role: Role) => signIn(url, accounts.find(({ roles }) => roles[0] === role) as DemoAccount);
  const [asker, reviewer] = [await as('enterprise_user'), await as('enterprise_oversight')];
  for (const [aiManager, query, review] of scenes) {
    const { hitlQueueId: requestId } = (await (
      await asker('/api/enterprise/chat', { query, aiManager })
    ).json()) as EnterpriseChatReply;
    if (!requestId || !review) continue;
    await reviewer('/api/enterprise/hitl/assign', { requestId });
    if (review === 'approve')
      await reviewer('/api/enterprise/hitl/submit', { requestId, decision: 'approved', notes: 'Example decision.' });
    else await reviewer('/api/enterprise/hitl/escalate', { requestId, notes: 'Example escalation.' });
  }
  return { asker, reviewer };
}

/** Makes the example organisations the first time, and returns their accounts. */
export async function seedDemo({ platform, url }: RunningServer): Promise<DemoAccount[]> {
  const path = accountsPath(platform.settings.DATA_DIR);
  if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8'));

  const all: DemoAccount[] = [];
  const askers: Send[] = [];
  for (const { name, domain, profile, scenes } of ORGANIZATIONS) {
    const { id: organizationId } = await createOrganization(platform, { name, plan: 'enterprise' });
    const accounts = ROLES.map((role) => ({
      email: `${role.replace('_', '-')}@${domain}`,
      password: randomBytes(12).toString('base64url'),
      roles: role === 'super_admin' ? ROLES.filter((each) => each !== 'auditor') : [role],
      organizationId,
    }));
    await Promise.all(
      accounts.map((account) =>
        createAccount(platform, { ...account, name: `Example ${account.roles[0]?.replace('_', ' ')}` }),
      ),
    );
    const scope = await authorizeSystem(platform, 'operator', organizationId);
    await changeTenant(platform, scope, (tx) => changeRules(platform, tx, { expertAccess: true }));
    await changeTenant(platform, scope, (tx) => changeProfile(tx, profile));
    const { asker, reviewer } = await playScenes(url, accounts, scenes);
    // Only for the last, since judging its library would slow the setting up of the next.
    const assessment = name === ORGANIZATIONS.at(-1)?.name && (await assessEmptyLibrary(asker));
    await fillRegisters(asker);
    await holdExampleReview(asker, reviewer);
    if (assessment) await signExampleStatement(asker, reviewer, assessment);
    await stockLibrary(asker);
    await adoptPolicy(asker, reviewer);
    if (askers.length === 0) await beginQuestionnaire(asker);
    askers.push(asker);
    all.push(...accounts);
  }
  // Last, since these take the models for a while and nothing here waits for them.
  for (const asker of askers) await asker('/api/assessments', { framework: 'iso-27001' });
  writeFileSync(`${path}.part`, `${JSON.stringify(all, null, 2)}\n`, { mode: 0o600 });
  renameSync(`${path}.part`, path);
  return all;
}
