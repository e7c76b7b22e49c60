import { randomBytes } from 'node:crypto';
import { chmodSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { Validator } from '@seriousme/openapi-schema-validator';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { FEATURES } from '../../../src/server/app.js';
import { diagnose } from '../../../src/server/doctor/diagnose.js';
import { busyQueues } from '../../../src/server/platform/limit-concurrency.js';
import { readGauges } from '../../../src/server/platform/metrics/read-gauges.js';
import { reviewQueue } from '../../../src/server/reviews/review-upload.js';
import { runAdminCommand } from '../../../src/server/run-admin-command.js';
import { SAMPLE_POLICY } from '../../support/inputs/sample-policy.js';
import { startChatProvider } from '../../support/loopback/chat-provider.js';
import { startMailServer } from '../../support/loopback/mail-server.js';
import { startLoopbackStripe } from '../../support/loopback/stripe.js';
import { addAccount } from '../../support/real-accounts.js';
import { runCommand } from '../../support/run-command.js';
import { useTestServer } from '../../support/test-server.js';
import { createStorage } from '../../support/test-storage.js';

let storage;
// Hooks end in reverse, so the storage outlasts the server.
afterAll(() => storage.remove());
const server = useTestServer(async () => {
  storage = await createStorage();
  return { storage, env: { METRICS_PORT: '0' } };
});

/** The doctor's warnings and faults, one line each. The models are left out, as they are slow to load. */
async function complaints(env = {}) {
  const noModels = { MODEL_CACHE_DIR: join(storage.env.DATA_DIR, 'no-models') };
  const lines = [];
  for await (const { area, findings } of diagnose({ ...storage.env, ...noModels, ...env })) {
    for (const { status, message, remedy } of findings) {
      if (status !== 'ok') lines.push(`${area} ${status}: ${message} → ${remedy}`);
    }
  }
  return lines.join('\n');
}

test('metrics time every stage, name routes by their pattern, and are not on the public port', async () => {
  const visitor = server.client();
  const { conversationId } = (await visitor.ask('What does GDPR Art. 33 say?')).body;
  await visitor.review(SAMPLE_POLICY);
  await visitor.get(`/api/conversations/${conversationId}/messages`);

  const metrics = await (await fetch(server.metricsUrl)).text();
  const stagesOf = (pipeline) =>
    [...metrics.matchAll(new RegExp(`stage_seconds_count{pipeline="${pipeline}",stage="(\\w+)"}`, 'g'))]
      .map(([, stage]) => stage)
      .sort();
  expect(stagesOf('question')).toEqual(['masking', 'receiving', 'risk', 'searching', 'storing', 'writing']);
  expect(stagesOf('review')).toEqual(['composing', 'encoding', 'judging', 'reading', 'receiving', 'storing']);
  expect(metrics).toContain('route="/api/conversations/:id/messages",status="200"');
  expect(metrics).not.toContain(conversationId);
  expect(metrics).toContain('clauseway_database_up 1');
  expect(metrics).toContain('clauseway_jobs{name="mail-notification",state="waiting"} 0');
  expect((await visitor.get('/metrics')).status).toBe(404);
});

test('a request that stays open is logged, with the queue that holds it up', async () => {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const turns = [1, 2].map(() => reviewQueue(() => held));
  const reviewing = server.client().review(SAMPLE_POLICY);
  await vi.waitUntil(() => busyQueues().some(({ name, waiting }) => name === 'reviews' && waiting > 0), 30_000);
  // Its time is not waited out.
  const [timeIsUp] = timers.mock.calls.find(([, milliseconds]) => milliseconds === 35_000);
  timeIsUp();
  expect(JSON.parse(server.logs.at(-1))).toMatchObject({
    msg: 'A request is still open',
    route: '/api/document-review',
    bodyArrived: true,
    replyBegun: false,
    queues: expect.arrayContaining([expect.objectContaining({ name: 'reviews', running: 2, waiting: 1 })]),
  });
  release();
  await Promise.all([...turns, reviewing]);
});

test('the OpenAPI document is valid, and tells of every route, upload, stream, file and credential', async () => {
  const { body: api } = await server.client().get('/api/openapi.json');
  expect(await new Validator().validate(structuredClone(api))).toEqual({ valid: true });

  const routes = FEATURES.flatMap((feature) => feature.routes ?? []);
  const operations = Object.values(api.paths).flatMap(Object.values);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(routes.length);
  const undeclared = routes.filter(
    ({ handle, upload, streams }) =>
      (/readUpload|receiveFile/.test(handle) && !upload) || (/replyOrStream/.test(handle) && !streams),
  );
  expect(undeclared.map(({ url }) => url)).toEqual([]);

  const review = api.paths['/api/document-review'].post;
  expect(review.requestBody.content['multipart/form-data'].schema.required).toEqual(['document', 'standard']);
  expect(Object.keys(review.responses[200].content)).toEqual(['application/json', 'text/event-stream']);
  expect(review.security).toEqual(expect.arrayContaining([{ 'api-key': [] }, {}]));
  expect(api.paths['/api/document-review/{id}/report'].get.responses[200].content).toHaveProperty(['text/html']);
  expect(api.paths['/api/audit'].get).toMatchObject({
    security: [{ user: [] }],
    description: expect.stringContaining('org_admin'),
  });
});

test('the doctor passes a sound installation, and names each broken key and service with its remedy', async () => {
  const [chat, mail, stripe] = [
    await startChatProvider(() => 'OK'),
    await startMailServer(),
    await startLoopbackStripe(),
  ];
  for (const service of [chat, mail, stripe]) onTestFinished(service.close);
  const services = { ...chat.settings(), ...stripe.env, SMTP_URL: mail.url, PUBLIC_URL: server.url };
  await addAccount(server, ['org_admin']);
  await runAdminCommand(server.platform.settings, { command: 'sign-audit' });

  const { status, stdout } = await runCommand(['doctor'], { env: { ...storage.env, ...services } });
  expect(stdout).toMatch(/opens the database.*last checkpoint.*loads.*chat model answers.*mail.*Stripe.*\n0 fault/s);
  expect(status).toBe(0);

  chat.reply = () => ({ status: 401, body: '{}' });
  stripe.down = true;
  const keyFile = join(storage.env.DATA_DIR, 'operator.key');
  chmodSync(keyFile, 0o644);
  const broken = await complaints({
    ...services,
    SMTP_URL: mail.url.replace('secret', 'wrong'),
    OIDC_ISSUER: server.url,
    SEARXNG_URL: server.url,
    TTS_BASE_URL: server.url,
    OPERATOR_KEY: randomBytes(32).toString('hex'),
    AUDIT_SIGNING_KEY: randomBytes(32).toString('hex'),
    MODEL_DOWNLOAD: 'false',
  });
  for (const setting of [
    'LLM_API_KEY',
    'SMTP_URL',
    'OIDC_ISSUER',
    'SEARXNG_URL',
    'TTS_BASE_URL',
    'STRIPE_SECRET_KEY',
  ]) {
    expect(broken).toMatch(new RegExp(`Providers fault: .* → .*${setting}`));
  }
  expect(broken).toMatch(/Keys fault: The operator key .* not the one.*\nKeys fault: The signing key is not the one/);
  expect(broken).toMatch(/→ Run `chmod 600.*\nModels fault: .* → Set MODEL_DIR/);

  renameSync(keyFile, `${keyFile}.away`);
  await server.sql("INSERT INTO migrations (name, checksum) VALUES ('9999-later.sql', '')");
  const whileRunning = await complaints();
  expect(whileRunning).toMatch(/Database fault: .* newer Clauseway.*Keys fault: .* operator key is missing/s);
  await server.close();
  expect(await complaints()).toBe(whileRunning);
  expect(await (await readGauges(server.platform)).metrics()).toContain('clauseway_database_up 0');
  expect(await complaints({ PORT: 'web', LLM_PROVIDER: 'openai' })).toMatch(/PORT: must be.*LLM_MODEL: is required/s);
});
