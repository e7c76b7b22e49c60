import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { sharedModels } from '../../../test/support/shared-models.js';
import { answerQuestion } from '../answer/answer-question.js';
import { createEngine } from '../create-engine.js';
import { readEngineSettings } from '../settings.js';

const requests = [];
let reply;
const service = createServer((request, response) => {
  requests.push({ url: new URL(request.url, 'http://localhost'), headers: request.headers });
  response.writeHead(reply.status ?? 200, reply.headers).end(JSON.stringify(reply.body ?? {}));
});
await once(service.listen(0, '127.0.0.1'), 'listening');
afterAll(() => service.close());
const url = `http://127.0.0.1:${service.address().port}`;

async function ask(settings, text, language = 'en') {
  requests.length = 0;
  return answerQuestion(createEngine(readEngineSettings(settings), await sharedModels()), {
    text,
    language,
    webSearch: true,
  });
}

test('SearXNG gets a masked query without its commands, and only web pages come back', async () => {
  const results = [
    { url: 'javascript:alert(1)', title: 'Trap' },
    { url: 'https://example.com/a', title: 'Breach <b>guide</b>', content: 'Report early.' },
  ];
  reply = { body: { results } };
  const answer = await ask({ SEARXNG_URL: url }, '!!g :fr GDPR breach deadline for ana@example.com');
  expect(requests[0].url.searchParams.get('q')).toBe('g fr GDPR breach deadline for');
  expect(answer.webResults).toEqual([
    { url: 'https://example.com/a', title: 'Breach guide', snippet: 'Report early.' },
  ]);
  expect(answer.outbound).toEqual([{ service: 'web-search', text: 'g fr GDPR breach deadline for' }]);
  expect(answer.text).not.toContain('Report early');
});

test('Brave gets its key, its language code and a query within its limits; a reply without `web` is no fault', async () => {
  reply = { body: { type: 'search' } };
  const answer = await ask({ BRAVE_API_KEY: 'key', BRAVE_BASE_URL: url }, 'breach '.repeat(80), 'zh');
  const [{ url: sent, headers }] = requests;
  expect([sent.pathname, sent.searchParams.get('search_lang'), headers['x-subscription-token']]).toEqual([
    '/res/v1/web/search',
    'zh-hans',
    'key',
  ]);
  expect(sent.searchParams.get('q').split(' ')).toHaveLength(50);
  expect(answer.fallbackReason).toBeUndefined();
});

test.each([
  [{ status: 403 }, /Enable json/],
  [{ status: 429 }, /limiting/],
  [{ status: 302, headers: { location: '/elsewhere' } }, /no usable reply/],
  [{ body: { results: [], unresponsive_engines: [['a', 'timeout']] } }, /engines/],
])('after %j the answer stands, and says that the search failed', async (fault, reason) => {
  reply = fault;
  const answer = await ask({ SEARXNG_URL: url }, 'GDPR deadline to report a breach to the authority');
  expect(answer.text).toMatch(/72 hours.*web search failed/s);
  expect(answer.fallbackReason).toMatch(reason);
  expect(requests).toHaveLength(1);
});
