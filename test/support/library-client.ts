import { setTimeout as sleep } from 'node:timers/promises';

export function formWith(contents, fileName, fields = {}) {
  const form = new FormData();
  form.set('file', new Blob([contents]), fileName);
  for (const [name, value] of Object.entries(fields)) form.set(name, String(value));
  return form;
}

export const upload = (client, fileName, contents, fields = {}) =>
  client.post('/api/library/documents', formWith(contents, fileName, fields));

export async function poll(client, path, isDone) {
  for (;;) {
    const { status, body } = await client.get(path);
    if (status !== 200) throw new Error(`${path} answered ${status}: ${body.error}`);
    if (isDone(body)) return body;
    await sleep(100);
  }
}

/** The documents, once every file has been read or given up. */
export async function processed(client) {
  const isFinished = ({ status }) => status === 'ready' || status === 'failed';
  const isDone = ({ documents }) => documents.every(({ versions }) => versions.every(isFinished));
  return (await poll(client, '/api/library/documents', isDone)).documents;
}

export const settled = (client, id) => poll(client, `/api/assessments/${id}`, ({ running }) => !running);

export async function assess(client, framework) {
  return settled(client, (await client.post('/api/assessments', { framework })).body.id);
}

/** A record must be recent to count, so a fixed date would fail in time. */
export const daysFromNow = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
