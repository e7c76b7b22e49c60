import { strFromU8, unzipSync } from 'fflate';
import { REGISTER_NAMES } from '../../src/contract/registers/declaration.js';
import { sha256Of } from '../../src/engine/pack/pack-files.js';
import { createClient } from '../support/api-client.js';

export async function bodyOf(call) {
  const { status, body } = await call;
  if (status !== 200) throw new Error(`The server answered ${status}: ${body.error}`);
  return body;
}

const verdictsOf = ({ findings }) =>
  findings.filter(({ scored }) => scored).map(({ clause, verdict }) => `${clause}: ${verdict}`);

async function readChats(get) {
  const chats = [];
  for (const { id, title } of await get('/api/conversations')) {
    const messages = (await get(`/api/conversations/${id}/messages`)).map(({ sender, content, review }) => ({
      sender,
      content,
      ...(review && { verdicts: verdictsOf(review.analysis) }),
    }));
    chats.push({ title, messages });
  }
  return chats;
}

async function readLibrary(get) {
  const [{ versions }] = (await get('/api/library/documents')).documents;
  const { assessmentId, title, dueDate } = (await get('/api/tasks')).tasks.find((task) => task.assessmentId);
  const { clauses } = await get(`/api/assessments/${assessmentId}`);
  return {
    file: await get(`/api/library/versions/${versions[0].id}/file`),
    task: { title, dueDate },
    decisions: clauses.flatMap(({ clause, decision }) => (decision ? `${clause}: ${decision.reason}` : [])),
  };
}

const signed = (approval) => approval && `${approval.by.name}: ${approval.note}`;

async function readPolicy(get) {
  const [{ versions }] = (await get('/api/library/documents')).documents;
  const { standing, people } = await get(`/api/library/versions/${versions[0].id}/acknowledgements`);
  return {
    approval: signed(versions[0].approval),
    standing,
    readers: people.map(({ name, acknowledgedAt }) => `${name}: ${acknowledgedAt ? 'confirmed' : 'asked'}`),
  };
}

async function readEntries(get) {
  const entries = [];
  for (const register of REGISTER_NAMES) {
    for (const { id } of (await get(`/api/registers/${register}`)).entries) {
      const entry = await get(`/api/registers/${register}/${id}`);
      entries.push({
        name: `${entry.reference} ${entry.title}`,
        state: entry.state,
        values: entry.values,
        links: [...entry.clauses, ...entry.links.entries.map(({ reference }) => reference)],
        tasks: entry.tasks.map(({ title }) => title),
        history: entry.history.map(({ kind, text }) => text ?? kind),
        acceptance: entry.acceptance?.reason,
        agreement: entry.agreement?.fileName,
      });
    }
  }
  return entries.sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

async function readAuditPapers(get) {
  const [{ id }] = (await get('/api/assessments')).assessments;
  const { rows, signatures } = await get(`/api/assessments/${id}/statement`);
  const { clauses } = await get(`/api/assessments/${id}`);
  const minutes = [];
  for (const review of (await get('/api/management-reviews')).reviews) {
    const { texts, facts, approval } = await get(`/api/management-reviews/${review.id}`);
    minutes.push({ texts, facts, approval: signed(approval) });
  }
  return {
    signatures: signatures.map(signed),
    partlyImplemented: rows.filter(({ implementation }) => implementation === 'partly').map(({ clause }) => clause),
    records: clauses.flatMap(({ clause, records }) =>
      records.map(({ source, note }) => `${clause}: ${source ?? note}`),
    ),
    minutes,
  };
}

async function readQuestionnaires(get) {
  const forms = [];
  for (const { id, name } of await get('/api/questionnaires')) {
    const rows = (await get(`/api/questionnaires/${id}`)).rows.map(({ question, draft, comments, approval }) => ({
      question,
      reply: `${draft.answer}: ${draft.text}`,
      comments: comments.map(({ text }) => text),
      approvedBy: approval?.by.name,
    }));
    forms.push({ name, rows });
  }
  return { forms, approved: (await get('/api/approved-answers')).map(({ question, text }) => ({ question, text })) };
}

async function readOwnSettings(owner) {
  const get = (path) => bodyOf(owner.get(path));
  const { blanks } = await bodyOf(owner.post('/api/templates/fill', { id: 'access-control-policy' }));
  return {
    profile: await get('/api/organization/profile'),
    maskingTerms: (await get('/api/enterprise/rules')).maskingTerms,
    securityLead: blanks.find(({ id }) => id === 'security_lead').value,
    answers: (await get('/api/own-answers')).map(({ questions, answer }) => ({ questions, answer })),
    unanswered: (await get('/api/unanswered-questions')).questions.map(({ question }) => question),
  };
}

/** The hashes of all stored files, and the organisation's tables that hold nothing. */
export async function readArchive(owner) {
  const { 'organization.json': json, ...entries } = unzipSync(
    (await owner.get('/api/data/organization/archive')).bytes,
  );
  const { tables } = JSON.parse(strFromU8(json));
  return {
    files: Object.entries(entries)
      .flatMap(([path, bytes]) => (path.startsWith('files/') ? [sha256Of(bytes)] : []))
      .sort(),
    emptyTables: Object.keys(tables).filter((name) => tables[name].length === 0),
  };
}

/**
 * What the owner sees of the stored data, as facts that do not change with time. When a later release changes the API,
 * change this function to give the same facts, and leave the stored ones alone. A new feature adds facts of its own.
 */
export async function readBack(owner, apiKey) {
  const get = (path) => bodyOf(owner.get(path));
  const byKey = createClient(owner.url, { headers: { authorization: `Bearer ${apiKey}` } });
  const { records } = await get('/api/enterprise/hitl/records');
  return {
    members: (await get('/api/members')).map((member) => `${member.name} <${member.email}>`),
    keyActsFor: (await bodyOf(byKey.get('/api/auth/me'))).email,
    chats: await readChats(get),
    records: records.map(({ question, decision, reason }) => ({ question, decision, reason })),
    sources: (await get('/api/sources')).map(({ name }) => name),
    library: await readLibrary(get),
    policy: await readPolicy(get),
    entries: await readEntries(get),
    auditPapers: await readAuditPapers(get),
    questionnaires: await readQuestionnaires(get),
    ownSettings: await readOwnSettings(owner),
  };
}
