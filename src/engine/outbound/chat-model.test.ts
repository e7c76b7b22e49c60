import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { startChatProvider } from '../../../test/support/loopback/chat-provider.js';
import { masked } from '../privacy/masked-text.js';
import { readEngineSettings } from '../settings.js';
import { chatModelOf } from './chat-model.js';

const provider = await startChatProvider(() => 'unset');
afterAll(provider.close);
beforeEach(() => {
  provider.requests.length = 0;
});

const request = { system: masked`Be brief.`, messages: [{ role: 'user', content: masked`planted question` }] };
const complete = (kind, more = {}) =>
  chatModelOf(readEngineSettings({ ...provider.settings(kind), ...more })).complete(request);
const failure = (status, error, headers) => ({ status, headers, body: JSON.stringify({ error }) });

test.each([
  ['openai', '/v1/chat/completions', { store: false }],
  ['openai-compatible', '/v1/chat/completions', { max_tokens: 900 }],
  ['anthropic', '/v1/messages', { max_tokens: 900 }],
])('%s is asked in its own protocol', async (kind, path, body) => {
  provider.reply = () => 'An answer.';
  expect(await complete(kind)).toEqual({ text: 'An answer.', truncated: false });
  expect(provider.requests).toMatchObject([{ path, body }]);
});

test('the name of the output limit can be changed', async () => {
  provider.reply = () => ({ text: 'Cut sh', finish: 'length' });
  const reply = await complete('openai-compatible', { LLM_OUTPUT_LIMIT_FIELD: 'max_completion_tokens' });
  expect(reply.truncated).toBe(true);
  expect(provider.requests[0].body.max_completion_tokens).toBe(900);
  expect(provider.requests[0].body).not.toHaveProperty('max_tokens');
});

test('a 429 with a short wait is tried again', async () => {
  provider.reply = (_, count) => (count < 3 ? failure(429, { message: 'slow' }, { 'retry-after-ms': '5' }) : 'Done.');
  expect((await complete('openai')).text).toBe('Done.');
});

test.each([
  ['a spent quota', failure(429, { message: 'no', code: 'insufficient_quota' }), 'rate_limited', /quota/, 1],
  ['a long wait', failure(429, { message: 'no' }, { 'retry-after': '40' }), 'rate_limited', /limiting/, 1],
  ['a wrong key', failure(401, { message: 'planted question' }), 'unavailable', /LLM_API_KEY/, 1],
  ['an overflow', failure(400, { message: 'x', code: 'context_length_exceeded' }), 'unavailable', /CONTEXT/, 1],
  ['an outage', failure(503, { message: 'x' }, { 'retry-after': '0' }), 'unavailable', /503/, 3],
  ['garbage', { body: '<html>' }, 'unavailable', /could not be read/, 1],
  ['a refusal', { text: null }, 'unavailable', /empty/, 1],
  ['a dropped connection', { drop: true }, 'unavailable', /connection/, 3],
])('%s ends in an error without the request in it', async (_, reply, kind, message, attempts) => {
  provider.reply = () => reply;
  const error = await complete('openai').catch((thrown) => thrown);
  expect(error).toMatchObject({ kind, message: expect.stringMatching(message) });
  expect(JSON.stringify(error, Object.getOwnPropertyNames(error))).not.toContain('planted');
  expect(provider.requests).toHaveLength(attempts);
});

test('a reply is given up once it passes 16 MB, however well it ends', async () => {
  provider.reply = () => 'An answer. '.repeat(1_600_000);
  await expect(complete('openai')).rejects.toMatchObject({ kind: 'unavailable' });
});

test('a provider that hangs times out', async () => {
  provider.reply = () => ({ hang: true });
  await expect(complete('anthropic', { LLM_TIMEOUT_SECONDS: '0.2' })).rejects.toMatchObject({ kind: 'timeout' });
});

test('a stream that stalls can be given up, even after a garbage collection', async () => {
  setFlagsFromString('--expose-gc');
  provider.reply = () => ({ text: 'An answer. '.repeat(5), midway: () => new Promise(() => {}) });
  const leaving = new AbortController();
  const onText = () =>
    setTimeout(() => {
      runInNewContext('gc')();
      leaving.abort(new Error('left'));
    }, 50);
  const model = chatModelOf(readEngineSettings(provider.settings()));
  await expect(model.complete({ ...request, signal: leaving.signal, onText })).rejects.toThrow('left');
});
