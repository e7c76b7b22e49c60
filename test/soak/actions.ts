import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { unzipSync, zipSync } from 'fflate';
import { buildDocx, paragraph } from '../support/inputs/sample-files.js';
import { PASSWORD_POLICY, WEAK_BACKUP_POLICY } from '../support/inputs/sample-policies.js';
import { AS_STREAM, eventsIn, RISKY } from '../support/review-team.js';

export const QUESTION = 'How long do we have to report a data breach under GDPR?';
export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

export async function ask(ledger, client, content = QUESTION, seconds = undefined) {
  const reply = await ledger.judge('A question', client.ask(content), seconds);
  ledger.keep(reply?.userMessage, reply?.botMessage);
  return reply?.botMessage;
}

export async function askStreamed(ledger, client, signal = undefined) {
  const replying = client.post('/api/chat', { content: QUESTION }, { ...AS_STREAM, signal });
  const events = eventsIn((await ledger.judge('A streamed question', replying)) ?? '');
  const last = events.at(-1);
  ledger.expect(
    !last || last.type === 'done' || last.status === 503,
    `A stream ended with ${last?.type} ${last?.status}`,
  );
  ledger.keep(events[0]?.userMessage, last?.reply?.botMessage);
  return last?.reply?.botMessage;
}

export const askRisky = (ledger, client) => ask(ledger, client, RISKY);

export async function review(ledger, client, { content = PASSWORD_POLICY, seconds = undefined, ...options } = {}) {
  const reply = await ledger.judge('A review', client.review(content, options), seconds);
  ledger.keep(reply?.botMessage);
  return reply?.botMessage;
}

export async function decide(ledger, { reviewer, organizationId }, decision) {
  const queue = await ledger.judge('The queue', reviewer.get(`/api/enterprise/hitl/pending/${organizationId}`));
  const requestId = queue?.reviews[0]?.requestId;
  if (!requestId) return;
  const submitting = reviewer.post('/api/enterprise/hitl/submit', { requestId, decision, notes: 'Checked.' });
  const outcome = await ledger.judge('A decision', submitting);
  if (!outcome) return;
  ledger.expect(!ledger.decisions.has(requestId), `${requestId} was decided twice`);
  ledger.decisions.set(requestId, outcome.status);
}

/** A DOCX unlike any other, since the library stores the same content only once. */
export function policyFile(pictureBytes) {
  const lines = [...WEAK_BACKUP_POLICY.split('\n'), `This is edition ${randomUUID()} of the policy.`];
  const parts = unzipSync(buildDocx(lines.map((line) => paragraph(line)).join('')));
  return zipSync({ ...parts, 'word/media/picture.png': randomBytes(pictureBytes) }, { level: 0 });
}

export const addDocument = (ledger, client, name, pictureBytes = 0) =>
  uploadFile(ledger, client, `${name}.docx`, policyFile(pictureBytes));

export async function uploadFile(ledger, client, fileName, content) {
  const form = new FormData();
  form.set('sameName', 'new_version');
  form.set('file', new Blob([content]), fileName);
  const reply = await ledger.judge('A library upload', client.post('/api/library/documents', form));
  const id = reply?.versionId;
  if (id) ledger.documents.set(id, sha256(content));
  return id;
}
