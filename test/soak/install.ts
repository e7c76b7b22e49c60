import { join } from 'node:path';
import { createOrganization } from '../../src/server/accounts/create-organization.js';
import { createLog } from '../../src/server/platform/log.js';
import { openStore } from '../../src/server/platform/open-store.js';
import { readServerSettings } from '../../src/server/platform/settings.js';
import { createClient } from '../support/api-client.js';
import { startChatProvider } from '../support/loopback/chat-provider.js';
import { addAccount, PASSWORD } from '../support/real-accounts.js';
import { startServeProcess } from '../support/serve-process.js';
import { makeSmallDisk } from './small-disk.js';
import { startCluster } from './start-cluster.js';
import { waitUntil } from './wait-until.js';

export const SOUND_REPLY = () => 'Report it within 72 hours (GDPR Art. 33).';
export const PROVIDER_SECONDS = 3;

/** The caller's own database, mail server or provider must never be reached, so only these variables are inherited. */
const INHERITED = /^(PATH|HOME|TMPDIR|XDG_CACHE_HOME|MODEL_(DIR|CACHE_DIR|THREADS))$/;

/** A whole installation on loopback: one server on the embedded database, or two on PostgreSQL. */
export async function install(database, onRemove) {
  const disk = makeSmallDisk();
  onRemove(disk.remove);
  const cluster = database === 'postgres' ? await startCluster(join(disk.folder, 'postgres')) : undefined;
  onRemove(() => cluster?.stop('immediate'));
  const provider = await startChatProvider(SOUND_REPLY);
  onRemove(provider.close);
  const env = {
    ...Object.fromEntries(
      Object.keys(process.env).map((name) => [name, INHERITED.test(name) ? process.env[name] : undefined]),
    ),
    ...provider.settings(),
    DATA_DIR: join(disk.folder, 'data'),
    DATABASE_URL: cluster?.url,
    LLM_TIMEOUT_SECONDS: String(PROVIDER_SECONDS),
    MODEL_DOWNLOAD: 'false',
    VISITOR_PLAN: 'pro',
    TRUSTED_PROXIES: '127.0.0.1',
    LOG_LEVEL: 'warn',
  };
  const settings = readServerSettings(env);

  /** On the embedded database, only while no server runs. */
  async function withStore(work) {
    const { store, close } = await openStore(settings, createLog('silent'));
    return work(store).finally(close);
  }
  const people = await withStore(async (platform) => {
    const { id } = await createOrganization(platform, { name: 'Example Ltd', plan: 'enterprise' });
    const add = (role) => addAccount({ platform }, [role], id);
    return { organizationId: id, asker: await add('enterprise_user'), reviewer: await add('enterprise_oversight') };
  });

  const servers = [];
  const lives = [];
  async function start(at) {
    servers[at] = await startServeProcess(env);
    lives.push(servers[at]);
  }
  onRemove(() => Promise.all(servers.map((server) => server.stop('SIGKILL'))));
  await Promise.all((cluster ? [0, 1] : [0]).map((at) => start(at)));

  let turn = 0;
  /** Without an address it goes to each server in turn, as through a proxy that does not know which are up. */
  const client = (url = undefined) =>
    Object.defineProperty(createClient(''), 'url', { get: () => url ?? servers[turn++ % servers.length].url });

  async function signIn({ email }) {
    const member = client();
    const { status } = await member.post('/api/auth/login', { email, password: PASSWORD });
    if (status !== 200) throw new Error(`Signing in gave ${status}.`);
    return member;
  }
  const isReady = ({ url }) =>
    fetch(`${url}/readyz`).then(
      ({ ok }) => ok,
      () => false,
    );
  const ready = () =>
    waitUntil('the servers are ready', async () => !(await Promise.all(servers.map(isReady))).includes(false));

  await ready();
  const team = { ...people, asker: await signIn(people.asker), reviewer: await signIn(people.reviewer) };
  const output = () => lives.map((server) => server.output()).join('');
  const restarts = () => lives.length - servers.length;
  return { disk, cluster, provider, settings, servers, team, start, restarts, ready, client, withStore, output };
}
