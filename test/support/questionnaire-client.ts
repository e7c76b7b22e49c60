import { formWith, poll } from './library-client.js';

export const csvOf = (questions) =>
  ['ID,Question,Answer,Comments', ...questions.map((question, at) => `Q${at + 1},"${question}",,`)].join('\n');

export const FILLED_FORM = `ID,Question,Answer,Comments
Q1,Do you hold cyber insurance?,Yes,Renewed each January.
Q2,Do you sell customer data?,No,
Q3,Do you run a bug bounty programme?,,
`;

export async function addForm(client, contents, fileName = 'form.csv') {
  const { status, body } = await client.post('/api/questionnaires', formWith(contents, fileName));
  if (status !== 200) throw new Error(`The upload answered ${status}: ${body.error}`);
  return body;
}

export const drafted = (client, id) =>
  poll(client, `/api/questionnaires/${id}`, ({ status }) => status !== 'answering');

export async function answerForm(client, contents, fileName = undefined) {
  const { id } = await addForm(client, contents, fileName);
  await client.post(`/api/questionnaires/${id}/start`);
  return drafted(client, id);
}

export const changeRow = (client, { id }, { key, revision }, fields) =>
  client.send('PATCH', `/api/questionnaires/${id}/rows/${key}`, { revision, ...fields });

export const approve = (client, { id }, rows) =>
  client.post(`/api/questionnaires/${id}/approve`, { rows: rows.map(({ key, revision }) => ({ key, revision })) });

const SHORT_FORM = csvOf(['Are backups encrypted?', 'Do you have a visitor log?']);
export const newForm = (owner) => addForm(owner, SHORT_FORM);

export async function draftedRow(owner) {
  const { id, rows } = await answerForm(owner, SHORT_FORM);
  const { key, revision } = rows[0];
  return { id, key, revision };
}
