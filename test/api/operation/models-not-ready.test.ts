import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MODEL_NAMES } from '../../../src/engine/models/model-manifest.js';
import { preparedFolder } from '../../../src/engine/models/prepare-model.js';
import { startModels } from '../../../src/engine/models/start-models.js';
import { readEngineSettings } from '../../../src/engine/settings.js';
import { sharedModels } from '../../support/shared-models.js';
import { startTestServer } from '../../support/test-server.js';

const QUESTION = 'How long do we have to report a data breach under GDPR?';

test('a server refuses without its models, recovers by itself, and outlives a crash of their worker', async () => {
  const { cacheFolder } = await sharedModels();
  const cache = mkdtempSync(join(tmpdir(), 'clauseway-models-'));
  let downloads = 0;
  const hub = createServer((_request, response) => {
    downloads += 1;
    response.writeHead(403).end();
  });
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  const started = once(process, 'worker');
  const HF_ENDPOINT = `http://127.0.0.1:${hub.address().port}`;
  const models = startModels(readEngineSettings({ MODEL_CACHE_DIR: cache, HF_ENDPOINT }));
  const [worker] = await started;
  const server = await startTestServer({ models });
  onTestFinished(async () => {
    await server.close();
    await models.close();
    hub.close();
    rmSync(cache, { recursive: true });
  });
  const visitor = server.client();

  const asked = await visitor.ask(QUESTION);
  const reviewed = await visitor.review('Backups are tested every month.');
  for (const refusal of [asked, reviewed, await visitor.get('/readyz')]) {
    expect(refusal).toMatchObject({ status: 503, body: { error: expect.stringMatching(/403.*set MODEL_DIR/) } });
  }
  expect((await visitor.get('/api/conversations')).body).toEqual([]);
  expect((await fetch(`${server.url}/api/standards`)).status).toBe(200);
  const status = await fetch(`${server.url}/api/status`, { headers: { 'accept-language': 'de' } });
  expect((await status.json()).models.problem).toMatch(/^Die lokalen Modelle.*403/);

  await vi.waitUntil(() => downloads > MODEL_NAMES.length, 30_000);
  for (const name of MODEL_NAMES) {
    mkdirSync(dirname(preparedFolder(name, cache)), { recursive: true });
    symlinkSync(preparedFolder(name, cacheFolder), preparedFolder(name, cache), 'junction');
  }
  await server.ready;
  expect((await visitor.get('/readyz')).status).toBe(200);

  await worker.terminate();
  expect(models.state().status).toBe('loading');
  const [readiness, answered] = await Promise.all([visitor.get('/readyz'), visitor.ask(QUESTION)]);
  expect(readiness.status).toBe(503);
  expect(answered.body.botMessage.content).toContain('Art. 33');
  expect(answered.body.authoritativeUsage.questionsUsed).toBe(1);
}, 120_000);
