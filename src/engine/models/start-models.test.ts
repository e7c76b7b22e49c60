import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sharedModels } from '../../../test/support/shared-models.js';
import { readEngineSettings } from '../settings.js';
import { MODEL_NAMES } from './model-manifest.js';
import { startModels } from './start-models.js';
import { createMatrix, packVector, similarities } from './vector-matrix.js';

const embed = async (model, texts) => (await sharedModels()).embed(model, texts, { role: 'query' });

test.each([
  ['multilingual', '数据泄露必须在多长时间内报告？'],
  ['english', 'What is the deadline for notifying a leak of records?'],
])('the %s model puts a paraphrase closer than other text', async (model, paraphrase) => {
  const [question, ...others] = await embed(model, [
    'How long do we have to report a data breach?',
    paraphrase,
    'I like cake.',
  ]);
  const [near, far] = similarities(createMatrix(others.map(packVector)), question);
  expect(near).toBeGreaterThan(far + 0.1);
});

test("a text's vector does not depend on its neighbours, and any length is taken", async () => {
  const [alone] = await embed('multilingual', ['Backups are tested.']);
  const [, among, long] = await embed('multilingual', ['', 'Backups are tested.', 'a b '.repeat(5000)]);
  expect(among).toEqual(alone);
  expect(Math.hypot(...long)).toBeCloseTo(1);
});

test.each([
  ['MODEL_DOWNLOAD', () => 'off'],
  ['MODEL_DIR', (empty) => empty],
])('models that cannot be had refuse every call, naming %s', async (setting, value) => {
  const empty = mkdtempSync(join(tmpdir(), 'clauseway-models-'));
  onTestFinished(() => rmSync(empty, { recursive: true }));
  const events = [];
  const settings = readEngineSettings({ MODEL_CACHE_DIR: empty, [setting]: value(empty) });
  const models = startModels(settings, { onEvent: (event) => events.push(event) });
  await expect(models.encodeMessage('text')).rejects.toThrow(setting);
  expect(models.state()).toEqual({ status: 'unavailable', problem: expect.stringContaining(setting) });
  expect(events).toMatchObject(
    Array(MODEL_NAMES.length).fill({ type: 'unavailable', reason: expect.stringContaining(setting) }),
  );
  await models.close();
});
