import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, askStreamed, QUESTION, review } from './actions.js';
import { PROVIDER_SECONDS, SOUND_REPLY } from './install.js';
import { addVisitor, underLoad } from './under-load.js';

const LONG_REPLY = `${SOUND_REPLY()}\n\n`.repeat(4);
const PROVIDER_FAULTS = {
  hangs: { hang: true },
  limits: { status: 429, headers: { 'retry-after': '1' }, body: '{}' },
  garbage: { body: '\0<html>{"choices":[' },
  floods: { body: ' '.repeat(20 * 1024 * 1024) },
  dies: { text: LONG_REPLY, midway: (response) => response.destroy() },
  stalls: { text: LONG_REPLY, midway: () => new Promise(() => {}) },
};

export async function failProvider(soak) {
  const { site, ledger } = soak;
  const visitor = await addVisitor(soak);
  return underLoad(soak, async () => {
    const secondsToAnswer = {};
    ledger.expect((await askStreamed(ledger, visitor))?.origin === 'model', 'The sound provider wrote no answer');
    for (const [name, fault] of Object.entries(PROVIDER_FAULTS)) {
      site.provider.reply = ({ body }) => (fault.midway && !body.stream ? { drop: true } : fault);
      const started = performance.now();
      const answering = Promise.all([ask(ledger, visitor), askStreamed(ledger, visitor)]);
      for (const answer of await answering) {
        ledger.expect(answer?.origin === 'fallback', `The provider ${name}, and the catalogue did not stand in`);
      }
      secondsToAnswer[name] = Math.round((performance.now() - started) / 100) / 10;
    }
    site.provider.reply = SOUND_REPLY;
    return { timeoutSeconds: PROVIDER_SECONDS, secondsToAnswer };
  });
}

/** Sends the first `sent` bytes of a longer upload, and then stalls. `taken` resolves once they are sent or refused. */
export function startUpload(client, sent) {
  const cookie = [...client.cookies].map((pair) => pair.join('=')).join('; ');
  const headers = { cookie, 'content-type': 'multipart/form-data; boundary=cut', 'content-length': sent + 1000 };
  const upload = request(`${client.url}/api/document-review`, { method: 'POST', headers, agent: false });
  const replied = new Promise((resolve) => upload.on('response', resolve).on('error', resolve));
  upload.write('--cut\r\ncontent-disposition: form-data; name="document"; filename="policy.txt"\r\n\r\n');
  const written = new Promise((resolve) => upload.write(Buffer.alloc(sent, 'We keep backups. '), resolve));
  return { taken: Promise.race([written, replied]), hangUp: () => upload.destroy() };
}

export async function disconnectClients(soak) {
  const { site, ledger, random } = soak;
  const visitors = await Promise.all([1, 2, 3, 4].map(() => addVisitor(soak)));
  ledger.expectsCuts = true;
  site.provider.reply = () => ({ text: LONG_REPLY, midway: () => sleep(300) });
  const ways = [
    (client, signal) => askStreamed(ledger, client, signal),
    (client, signal) => ledger.judge('A question', client.post('/api/chat', { content: QUESTION }, { signal })),
    (client, signal) => review(ledger, client, { signal }),
    (client, signal) => signal.addEventListener('abort', startUpload(client, 50_000).hangUp),
  ];
  const rounds = 20;
  return underLoad(soak, async () => {
    for (let round = 0; round < rounds; round++) {
      const waits = ways.map(() => random.between(1, 400));
      const leaving = ways.map((way, at) => way(visitors[at], AbortSignal.timeout(waits[at])));
      await Promise.all([...leaving, sleep(Math.max(...waits))]);
    }
    site.provider.reply = SOUND_REPLY;
    return { impatientRequests: rounds * ways.length };
  });
}
