import { randomBytes } from 'node:crypto';
import { existsSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { verifyEveryChain } from '../../../src/server/audit/tend-chains.js';
import { readServerSettings } from '../../../src/server/platform/settings.js';
import { runAdminCommand } from '../../../src/server/run-admin-command.js';
import { refundAbandoned } from '../../../src/server/usage/refund-abandoned.js';
import { createClient } from '../../support/api-client.js';
import { startChatProvider } from '../../support/loopback/chat-provider.js';
import { startServeProcess } from '../../support/serve-process.js';
import { startTestServer } from '../../support/test-server.js';
import { createStorage, onPostgres } from '../../support/test-storage.js';

const QUESTION = 'How long do we have to report a data breach under GDPR?';

async function newStorage(options = {}) {
  const storage = await createStorage(options);
  onTestFinished(storage.remove);
  return storage;
}

async function start(options) {
  const server = await startTestServer(options);
  onTestFinished(server.close);
  return server;
}

test('chats survive a clean stop and kill -9, and the question in flight is refunded', async () => {
  const storage = await newStorage();
  const provider = await startChatProvider(() => 'Report it within 72 hours (GDPR Art. 33).');
  onTestFinished(provider.close);
  const env = { ...storage.env, ...provider.settings() };
  const visitor = createClient('');
  async function serve() {
    const running = await startServeProcess(env);
    onTestFinished(() => running.stop('SIGKILL'));
    visitor.url = running.url;
    return running;
  }

  const first = await serve();
  const { conversationId } = (await visitor.ask(QUESTION)).body;
  expect(await first.stop()).toBe(0);
  expect(first.output()).toContain('free plan');

  const second = await serve();
  await visitor.ask(QUESTION, { conversationId });
  const reached = new Promise((resolve) => {
    provider.reply = () => resolve() ?? { hang: true };
  });
  const inFlight = visitor.ask(QUESTION, { conversationId }).catch(() => 'cut off');
  await reached;
  await second.stop('SIGKILL');
  expect(await inFlight).toBe('cut off');

  const third = await start({ storage });
  visitor.url = third.url;
  if (onPostgres) {
    // Another server might still be working on it, so here the lease has to run out first.
    await third.sql('UPDATE allowance_reservations SET expires_at = now()');
    await refundAbandoned(third.platform, 'expired');
  }
  const { body } = await visitor.get(`/api/conversations/${conversationId}/messages`);
  expect(body.map(({ sender }) => sender)).toEqual(['user', 'bot', 'user', 'bot', 'user']);
  expect((await visitor.usage()).questionsUsed).toBe(2);
  const chains = await verifyEveryChain(third.platform);
  expect(chains.map(({ verified, fault }) => [verified > 0, fault])).toEqual([[true, undefined]]);
}, 180_000);

test('commands run with and without a server, and a wrong or missing key stops the start', async () => {
  const storage = await newStorage({ superuser: true });
  const verify = () => runAdminCommand(readServerSettings(storage.env), { command: 'verify-audit' });
  const server = await start({ storage });
  await server.client().post('/api/conversations', { title: 'Kept' });
  expect(await verify()).toEqual([{ tenantId: expect.any(String), verified: 2, signedUpTo: 0 }]);
  if (!onPostgres) {
    await expect(start({ storage })).rejects.toThrow('Another Clauseway is using');
    expect(await server.sql('SHOW fsync')).toEqual([{ fsync: 'on' }]);
  }
  await server.close();
  expect(await verify()).toMatchObject([{ verified: 2, signedUpTo: 0 }]);

  const keyFile = join(storage.env.DATA_DIR, 'operator.key');
  expect(statSync(keyFile).mode & 0o777).toBe(0o600);
  const env = { OPERATOR_KEY: randomBytes(32).toString('base64') };
  await expect(start({ storage, env })).rejects.toThrow('not the one that this database was encrypted with');
  renameSync(keyFile, `${keyFile}.away`);
  await expect(start({ storage })).rejects.toThrow('operator key is missing');
  expect(existsSync(keyFile)).toBe(false);
}, 180_000);

test.runIf(onPostgres)('two servers start together, share one allowance and outlive broken connections', async () => {
  const storage = await newStorage();
  const servers = await Promise.all([start({ storage }), start({ storage })]);
  const clients = servers.map((server) => server.client());
  await clients[0].usage();
  for (const cookie of clients[0].cookies) clients[1].cookies.set(...cookie);
  const replies = await Promise.all(Array.from({ length: 14 }, (_, index) => clients[index % 2].ask(QUESTION)));
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(10);

  await servers[0].sql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()`);
  await vi.waitFor(async () => expect((await clients[1].usage()).questionsUsed).toBe(10), 30_000);
});
