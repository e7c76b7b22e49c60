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
  const [{ assessmentId, title, dueDate }] = (await get('/api/tasks')).tasks;
  const { clauses } = await get(`/api/assessments/${assessmentId}`);
  return {
    file: await get(`/api/library/versions/${versions[0].id}/file`),
    task: { title, dueDate },
    decisions: clauses.flatMap(({ clause, decision }) => (decision ? `${clause}: ${decision.reason}` : [])),
  };
}

/**
 * What the owner sees of the stored data, as facts that do not change with time. When a later release changes the API,
 * change this function to give the same facts, and leave the stored ones alone.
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
  };
}
