import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { MAX_RECORDING_BYTES } from '../../../src/contract/chat/voice.js';
import { formWith } from '../../support/library-client.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const calls = [];
let serviceReply = '{"text":" Ana asks about backups. "}';
const service = createServer(async (request, response) => {
  const { url, headers } = request;
  const form = await new Response(await buffer(request), { headers }).formData();
  calls.push({ url, key: headers.authorization, ...Object.fromEntries(form) });
  response.end(serviceReply);
});
await once(service.listen(0, '127.0.0.1'), 'listening');
afterAll(() => service.close());

const server = useTestServer({
  features: [testAccounts],
  env: { STT_BASE_URL: `http://127.0.0.1:${service.address().port}/v1`, STT_API_KEY: 'stt-key' },
});
const WEBM = Buffer.from('1a45dfa39f4286810142f781', 'hex');

test("a recording goes to the operator's service under a name of ours, and leaves no text behind", async () => {
  const visitor = server.client();
  const send = (bytes, fields = {}) => visitor.post('/api/transcriptions', formWith(bytes, 'Ana Ruiz.mp3', fields));
  expect((await send(WEBM, { language: 'pt' })).body).toEqual({ text: 'Ana asks about backups.' });
  expect(calls).toMatchObject([
    { url: '/v1/audio/transcriptions', key: 'Bearer stt-key', model: 'whisper-1', language: 'pt' },
  ]);
  expect([calls[0].file.name, Buffer.from(await calls[0].file.arrayBuffer())]).toEqual(['dictation.webm', WEBM]);

  expect((await send('not audio')).status).toBe(415);
  expect((await send(WEBM, { language: 'xx' })).status).toBe(400);
  expect((await send(Buffer.concat([WEBM], MAX_RECORDING_BYTES + 1))).status).toBe(413);
  expect(calls).toHaveLength(1);

  serviceReply = '<html>Ana</html>';
  expect((await send(WEBM)).status).toBe(503);
  expect(server.logs.join()).not.toContain('Ana');
});

test("the browser's vendor is ruled out in an organisation until it allows that", async () => {
  const options = async (client) => (await client.get('/api/dictation')).body;
  const admin = await signIn(server, { roles: ['org_admin'] });
  expect(await options(server.client())).toEqual({ transcription: true, vendorAllowed: true });
  expect(await options(admin)).toMatchObject({ vendorAllowed: false });
  await admin.send('PUT', '/api/enterprise/rules', { vendorDictation: true });
  expect(await options(admin)).toMatchObject({ vendorAllowed: true });
});

test("text for a remote voice is masked, with the organisation's own terms", async () => {
  const admin = await signIn(server, { roles: ['org_admin'] });
  await admin.send('PUT', '/api/enterprise/rules', { maskingTerms: { always: ['bluebird'], never: [] } });
  const { body } = await admin.post('/api/speech/masked-text', { text: 'Tell ana@example.com about bluebird.' });
  expect(body.text).toMatch(/^Tell \[EMAIL_1\] about \[\w+\]\.$/);
});
