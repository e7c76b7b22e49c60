import { setTimeout as sleep } from 'node:timers/promises';
import { DocumentError } from '../../src/engine/documents/document-error.js';
import { runAdminCommand } from '../../src/server/run-admin-command.js';
import { sha256, uploadFile } from './actions.js';
import { checkRegisters } from './keep-registers.js';

/** A lease lasts a minute, and the jobs that look for ended ones run once a minute. */
const SETTLING_SECONDS = 200;

const UNFINISHED = `
  SELECT 'The job ' || name || ' is ' || state AS fault FROM pgboss.job
  WHERE state = 'active' OR (state = 'failed' AND retry_limit > 0)
     OR (state IN ('created', 'retry') AND retry_limit > 0)
     OR (state = 'created' AND start_after < now() - interval '1 minute')
  UNION ALL SELECT 'A ' || kind || ' credit is still reserved' FROM allowance_reservations`;

async function read(client, path) {
  const reply = await client.get(path);
  if (reply.status !== 200) throw new Error(`GET ${path} gave ${reply.status}.`);
  return reply;
}

/** Through the API, as their owner would look for them. */
async function readMessages(client) {
  const { conversations } = (await read(client, '/api/data/export')).body;
  return conversations.flatMap(({ messages }) => messages);
}

function checkMessages({ messages, decisions, expect }, stored) {
  const byId = new Map(stored.map((message) => [message.id, message]));
  for (const [id, { content, humanReview }] of messages) {
    // A held message changes when it is decided.
    expect(humanReview ? byId.has(id) : byId.get(id)?.content === content, `The message ${id} is missing or changed`);
  }
  const outcomes = new Map(stored.map(({ humanReview }) => [humanReview?.requestId, humanReview?.status]));
  for (const [id, status] of decisions)
    expect(outcomes.get(id) === status, `The decision on ${id} did not reach its asker`);
}

/** Each stored answer and review has cost one credit, acknowledged or not, and nothing else has, not even a decline. */
async function creditFaults({ name, client }, stored) {
  const { questionsUsed, documentReviewsUsed } = (await read(client, '/api/usage/anonymous')).body;
  const reviews = stored.filter(({ review }) => review).length;
  const answers = stored.filter(({ sender, fit }) => sender === 'bot' && fit !== 'none').length - reviews;
  if (questionsUsed === answers && documentReviewsUsed === reviews) return [];
  return [
    `${name} paid for ${questionsUsed} answers and ${documentReviewsUsed} reviews, and has ${answers} and ${reviews}`,
  ];
}

async function readVersions({ team }) {
  const { documents } = (await read(team.reviewer, '/api/library/documents')).body;
  return documents.flatMap(({ versions }) => versions);
}

async function unreadFaults(site) {
  const unread = (await readVersions(site)).filter(({ status }) => status !== 'ready' && status !== 'failed');
  return unread.map(({ id, status }) => `The library file ${id} is ${status}`);
}

/** A file is set aside once three kills have met its reading. Uploading it again, as its note says, must then work. */
async function uploadAgain({ site, ledger }) {
  const { reviewer } = site.team;
  const setAside = new DocumentError('interrupted', { limit: 3 }).messageIn('en');
  const failed = (await readVersions(site)).filter(({ failure }) => failure === setAside);
  ledger.expect(failed.length === 0 || site.restarts() >= 3, 'A library file was set aside without three kills');
  for (const { id, fileName } of failed) {
    const { bytes } = await read(reviewer, `/api/library/versions/${id}/file`);
    ledger.expect(await uploadFile(ledger, reviewer, fileName, bytes), `${fileName} could not be uploaded again`);
  }
  return failed.map(({ id }) => id);
}

async function queueFaults(site) {
  const find = () => site.withStore(({ database }) => database.withConnection((db) => db.query(UNFINISHED)));
  if (site.cluster) return (await find()).map(({ fault }) => fault);
  // Only one process can open the embedded database.
  await site.servers[0].stop();
  const found = await find();
  await site.start(0);
  if (found.length > 0) await sleep(10_000);
  return found.map(({ fault }) => fault);
}

/** Lets the servers mend what they can by themselves, and then adds to the ledger whatever is still wrong. */
export async function checkAftermath({ site, ledger }) {
  const started = Date.now();
  async function settle(findFaults) {
    const isLate = () => Date.now() - started > SETTLING_SECONDS * 1000;
    for (ledger.unsettled = await findFaults(); ledger.unsettled.length > 0 && !isLate(); ) {
      await sleep(2000);
      ledger.unsettled = await findFaults();
    }
    ledger.faults.push(...ledger.unsettled.splice(0));
  }

  const stored = [];
  for (const tenant of ledger.tenants) {
    const own = await readMessages(tenant.client);
    await settle(() => creditFaults(tenant, own));
    stored.push(...own);
  }
  checkMessages(ledger, stored);
  await settle(() => unreadFaults(site));
  const setAside = await uploadAgain({ site, ledger });
  await settle(() => unreadFaults(site));
  for (const { id, failure } of await readVersions(site))
    ledger.expect(!failure || setAside.includes(id), `The library file ${id} failed: ${failure}`);
  for (const [id, digest] of ledger.documents) {
    const { bytes } = await site.team.reviewer.get(`/api/library/versions/${id}/file`);
    ledger.expect(sha256(bytes) === digest, `The library file ${id} is missing or changed`);
  }
  await checkRegisters(ledger, site.team.asker);
  await settle(() => queueFaults(site));

  const chains = await runAdminCommand(site.settings, { command: 'verify-audit' });
  for (const { tenantId, fault } of chains) ledger.expect(!fault, `The audit chain of ${tenantId} is ${fault}`);
  return {
    messages: ledger.messages.size,
    reviews: [...ledger.messages.values()].filter(({ review }) => review).length,
    decisions: ledger.decisions.size,
    documents: ledger.documents.size,
    uploadedAgain: setAside.length,
    entries: ledger.entries.size,
    imports: ledger.imports.size,
    chains: chains.length,
    auditEntries: chains.reduce((sum, { verified }) => sum + verified, 0),
    replies: ledger.outcomes,
  };
}
