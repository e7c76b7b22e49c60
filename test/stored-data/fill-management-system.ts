import { fillRegisters } from '../../src/server/demo/fill-registers.js';
import { holdExampleReview, signExampleStatement } from '../../src/server/demo/prepare-audit.js';
import { daysFromNow, formWith } from '../support/library-client.js';
import { answerForm, approve, changeRow, csvOf } from '../support/questionnaire-client.js';
import { bodyOf } from './read-back.js';

const PROFILE = {
  frameworks: ['iso-27001', 'gdpr'],
  countries: ['IE'],
  employees: 40,
  dataRole: 'controller',
  certificates: [{ name: 'SOC 2 Type II', expiresOn: '2099-01-01' }],
};
const AGREEMENT = 'Data Processing Agreement\n\nThe processor acts only on what the controller has put in writing.';

async function describeOrganization(owner) {
  await bodyOf(owner.send('PUT', '/api/organization/profile', PROFILE));
  const maskingTerms = { always: ['Zanzibar'], never: [] };
  await bodyOf(owner.send('PUT', '/api/enterprise/rules', { maskingTerms }));
  const answers = { id: 'access-control-policy', values: { security_lead: 'ciso' } };
  await bodyOf(owner.send('PUT', '/api/templates/answers', answers));
  await bodyOf(owner.ask('Recipe for pancakes'));
  const badge = { questions: ['Where do I report a lost badge?'], answer: 'At the front desk.', clauses: [] };
  await bodyOf(owner.post('/api/own-answers', badge));
}

async function circulatePolicy(owner, versionId) {
  const post = (path, body) => bodyOf(owner.post(`/api/library/versions/${versionId}/${path}`, body));
  await post('approval', { note: 'In force from today.' });
  await post('acknowledgements', { people: [{ name: 'Example nurse' }, { name: 'Example driver' }] });
  const [{ link }] = (await post('acknowledgements/links', {})).links;
  await bodyOf(owner.post('/api/acknowledgement/confirm', { token: new URL(link).searchParams.get('token') }));
}

async function answerQuestionnaire(owner) {
  const form = await answerForm(owner, csvOf(['Do you hold cyber insurance?', 'Are passwords shared?']));
  const edit = { answer: 'yes', text: 'Renewed each January.', comment: 'Finance has the certificate.' };
  await bodyOf(approve(owner, form, [await bodyOf(changeRow(owner, form, form.rows[0], edit))]));
}

/** Registers, the Statement and the minutes are the demo's. */
export async function fillManagementSystem(owner, assessmentId, versionId) {
  const send = async (path, body, method) =>
    Response.json(await bodyOf(owner.send(method ?? (body ? 'POST' : 'GET'), path, body)));
  const assessment = `/api/assessments/${assessmentId}`;
  await describeOrganization(owner);
  await circulatePolicy(owner, versionId);
  await answerQuestionnaire(owner);

  await fillRegisters(send);
  const [supplier] = (await bodyOf(owner.get('/api/registers/suppliers'))).entries;
  await bodyOf(owner.post(`/api/registers/suppliers/${supplier.id}/agreement`, formWith(AGREEMENT, 'dpa.txt')));
  // Just over one chunk.
  const record = { clause: 'A.8.13', date: daysFromNow(0), note: 'Restore test.' };
  await bodyOf(owner.post(`${assessment}/records`, formWith('Restored.\n'.repeat(27_000), 'restore.log', record)));
  await holdExampleReview(send, send);
  await signExampleStatement(send, send, assessment);
}
