import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { startChatProvider } from '../../../test/support/loopback/chat-provider.js';
import { masked } from '../privacy/masked-text.js';
import { readEngineSettings } from '../settings.js';
import { chatModelOf } from './chat-model.js';
import { connectLanguageModel } from './connect-language-model.js';

const provider = await startChatProvider(() => 'unset');
afterAll(provider.close);
let deployment = 0;
beforeEach(() => {
  provider.requests.length = 0;
  deployment += 1;
});

const request = { system: masked`Be brief.`, messages: [{ role: 'user', content: masked`A question` }] };
const modelWith = (kind = 'openai-compatible', more = {}) =>
  chatModelOf(readEngineSettings({ ...provider.settings(kind), LLM_MODEL: `deployment-${deployment}`, ...more }));
const limitOf = ({ body }) => body.max_completion_tokens ?? body.max_tokens;

test.each(['openai', 'openai-compatible'])('a model on %s that thinks gets room for it, from then on', async (kind) => {
  provider.reply = (sent) => (limitOf(sent) < 2000 ? { text: '', finish: 'length' } : 'An answer.');
  expect((await modelWith(kind).complete(request)).text).toBe('An answer.');
  expect((await modelWith(kind).complete(request)).text).toBe('An answer.');
  expect(provider.requests.map((sent) => limitOf(sent) >= 2000)).toEqual([false, true, true]);
});

test('thinking that never ends is named as the cause', async () => {
  provider.reply = () => ({ text: '<think>Let me see', finish: 'length' });
  await expect(modelWith().complete(request)).rejects.toThrow(/on thinking.*LLM_MAX_OUTPUT_TOKENS/);
});

test.each(['<think>', ''])('thinking that opens with %j is neither streamed nor returned', async (opening) => {
  provider.reply = () => `${opening}Perhaps {"verdict":"met"}.\n\nNo, wait.</think>\n\n{"verdict":"missing"}`;
  const streamed = [];
  const reply = await modelWith().complete({ ...request, onText: (soFar) => streamed.push(soFar) });
  expect(reply.text).toBe('{"verdict":"missing"}');
  expect(streamed.at(-1)).toBe(reply.text);
  expect(streamed.every((soFar) => reply.text.startsWith(soFar))).toBe(true);

  provider.reply = () => ({ text: `${opening}Perhaps it is met, since`, finish: 'length' });
  await expect(modelWith().complete(request)).rejects.toThrow(/on thinking/);
});

test('a high output limit is sent whole, and one that leaves no prompt is refused', async () => {
  provider.reply = () => 'An answer.';
  await modelWith('openai-compatible', { LLM_MAX_OUTPUT_TOKENS: '6000' }).complete(request);
  expect(limitOf(provider.requests[0])).toBe(6000);
  expect(() => modelWith('openai', { LLM_MAX_OUTPUT_TOKENS: '6000', LLM_CONTEXT_TOKENS: '4096' })).toThrow(/prompt/);
});

test.each([
  ['openai', 1],
  ['openai-compatible', 2],
])('a deployment on %s that refuses max_tokens is answered', async (kind, requests) => {
  const message =
    "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
  provider.reply = ({ body }) =>
    body.max_tokens ? { status: 400, body: JSON.stringify({ error: { message } }) } : 'Yes.';
  expect((await modelWith(kind).complete(request)).text).toBe('Yes.');
  expect(provider.requests).toHaveLength(requests);
  expect(provider.requests.at(-1).body.max_completion_tokens).toBe(900);
});

test("another program's base address is not used", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('OPENAI_BASE_URL', provider.settings().LLM_BASE_URL);
  vi.stubEnv('ANTHROPIC_BASE_URL', provider.settings().LLM_BASE_URL);
  // Nothing is sent: the address is read from the connection.
  const configOf = async (kind) => {
    const settings = readEngineSettings({ ...provider.settings(kind), LLM_BASE_URL: undefined });
    return (await connectLanguageModel(settings, { field: 'max_tokens', tokens: 900 })).model.config;
  };
  expect((await configOf('openai')).url({ path: '' })).toBe('https://api.openai.com/v1');
  expect((await configOf('anthropic')).baseURL).toBe('https://api.anthropic.com/v1');
});
