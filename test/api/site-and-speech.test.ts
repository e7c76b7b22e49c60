import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { useTestServer } from '../support/test-server.js';

const spoken = [];
const speech = createServer(async (request, response) => {
  spoken.push({ path: request.url, ...(await json(request)) });
  response.end(`part${spoken.length} `);
});
await once(speech.listen(0, '127.0.0.1'), 'listening');
afterAll(() => speech.close());

const operatorPages = mkdtempSync(join(tmpdir(), 'clauseway-site-'));
mkdirSync(join(operatorPages, 'en'));
writeFileSync(join(operatorPages, 'en/terms.yaml'), 'title: Ours\ndescription: Pro is {{proYear}}.\nsections: []\n');

const server = useTestServer({
  env: { SITE_CONTENT_DIR: operatorPages, TTS_BASE_URL: `http://127.0.0.1:${speech.address().port}/v1` },
});

test("pages take their figures from the plan table, and the operator's file wins in every language", async () => {
  const page = async (query) => (await server.client().get(`/api/site?${query}`)).body;
  expect(await page('page=terms&language=fr')).toMatchObject({
    title: 'Ours',
    description: 'Pro is $300.',
    language: 'en',
  });
  const privacy = await page('page=privacy');
  expect(privacy.sections).toHaveLength(13);
  expect(JSON.stringify(privacy)).toContain('24 hours after the last message on Free, for 90 days on Pro');
  expect(JSON.stringify(await page('page=faq'))).not.toContain('{{');
});

test.each([
  ['what does the pro plan cost per year', /\$300/, false],
  ['can I buy extra questions?', /100 questions for \$20/, false],
  ['do you keep the files I upload', /never stored/, false],
  ['How long do we have to report a data breach under GDPR?', /main chat/, true],
  ['recipe for pancakes', /no answer/, false],
])('support: %s', async (message, response, handOver) => {
  const visitor = server.client();
  expect((await visitor.post('/api/customer-support', { message })).body).toEqual({
    response: expect.stringMatching(response),
    handOver,
  });
  expect((await visitor.usage()).questionsUsed).toBe(0);
});

test('speech is masked, split at the limit, joined, and listed as having left the server', async () => {
  const visitor = server.client();
  const { conversationId, botMessage } = (await visitor.ask('Hello')).body;
  const text = `Write to ana@example.com. ${'Keep the records. '.repeat(240)}`;
  const { body, headers } = await visitor.post('/api/text-to-speech', {
    text,
    voice: 'neutral',
    speed: 1.25,
    language: 'EN',
    messageId: botMessage.id,
  });
  expect([headers.get('content-type'), body]).toEqual(['audio/mpeg', 'part1 part2 ']);
  expect(spoken[0]).toMatchObject({
    path: '/v1/audio/speech',
    voice: 'alloy',
    speed: 1.25,
    input: expect.stringMatching(/^Write to \[EMAIL_1\]/),
  });
  for (const { input } of spoken) expect(input.length).toBeLessThanOrEqual(4096);
  expect((await visitor.get(`/api/conversations/${conversationId}/messages`)).body[1].outbound).toMatchObject([
    { service: 'speech' },
  ]);
  expect((await server.client().post('/api/tts', { text: 'Hi', messageId: botMessage.id })).status).toBe(404);
});

test('the library finds clauses by number and by subject, and shows their counterparts', async () => {
  const visitor = server.client();
  const search = async (text) =>
    (await visitor.post('/api/standards/search', { text })).body.map(
      ({ framework, clause }) => `${framework}:${clause}`,
    );
  expect(await search('A.5.15')).toContain('iso-27001:A.5.15');
  expect(await search('right to be forgotten')).toContain('gdpr:Art. 17');
  const { body } = await visitor.get('/api/standards/gdpr/clause?id=Art.%2033');
  expect(body.related).toContainEqual(expect.objectContaining({ framework: 'nis2', clause: 'Art. 23' }));
});
