import { expect, test } from 'vitest';
import { converse } from '../../../../test/support/converse.js';
import { splitQuestions } from '../reading/read-message.js';

test.each([
  ['Is SOC 2 a certification?', /^No\. SOC 2 is an attestation/],
  ['Do small companies have to follow the GDPR?', /^Yes\. /],
  ['Are small companies exempt from the GDPR?', /^No\. /],
  ['Is ISO 27001:2013 still valid?', /31 October 2025/],
  ['Müssen wir jede Datenpanne der Behörde melden?', /^(?:Nein\. )?Die DSGVO/],
  ['Write me an access control policy', /^# Access control policy[\s\S]{2000}/i],
])('"%s" is answered', async (question, text) => {
  expect(await converse([question])).toMatchObject({ fit: 'answer', text: expect.stringMatching(text) });
});

test.each(['How do I keep a sourdough starter alive?', 'Wie lange muss ich Eier kochen?', 'What did the review find?'])(
  '"%s" is declined',
  async (question) => expect(await converse([question])).toMatchObject({ fit: 'none', cited: [], choices: [] }),
);

test('with no direct answer it says so, and each question that it offers has one', async () => {
  const { fit, text, choices } = await converse(['Does ISO 27001 set a maximum humidity for tape storage cupboards?']);
  expect([fit, text]).toEqual(['nearest', expect.stringMatching(/^I have no direct answer/)]);
  for (const choice of choices) expect((await converse([choice])).fit, choice).toBe('answer');
});

test('a new subject does not repeat the last answer', async () => {
  const first = 'How often should backups be tested under ISO 27001?';
  expect((await converse([first, 'What is a DPIA?'])).cited[0]).toBe('gdpr:Art. 35');
  expect((await converse([first, 'And what about logging?'])).cited[0]).toBe('iso-27001:A.8.15');
});

test('each question of a message is answered', async () => {
  const { cited } = await converse(['What is the GDPR breach deadline? How long must a PCI DSS password be?']);
  expect(cited).toEqual(expect.arrayContaining(['gdpr:Art. 33', 'pci-dss:8.3']));
  expect(splitQuestions('We sell shoes. Do we need a DPO? who decides? Thanks.')).toEqual([
    'We sell shoes. Do we need a DPO?',
    'who decides? Thanks.',
  ]);
});

test('a decision table asks for what is missing, and its choices lead to a conclusion', async () => {
  const questions = ['We make industrial pumps in Austria. Does NIS2 apply to us?'];
  let answer = await converse(questions);
  expect(answer.choices).not.toEqual([]);
  while (answer.choices.length > 0 && questions.length < 7) {
    questions.push(answer.choices[0]);
    answer = await converse(questions);
  }
  expect(answer).toMatchObject({ fit: 'answer', choices: [], memo: { decision: { table: 'nis2-applies' } } });
});

test("a live incident's deadlines come with the answer", async () => {
  const { risk, deadlines, text } = await converse(['Our customer database was stolen last night. What do we do?']);
  expect(risk.reasons).toEqual(['live_incident']);
  expect(deadlines).toMatch(/72 hours.*Art\. 33/);
  expect(text).toContain(deadlines);
});

test("an administrator's answer outranks ours, for its own question only", async () => {
  const ownAnswers = [
    { id: '1', questions: ['Who is our data protection officer?'], answer: 'Write to *privacy*.', clauses: [] },
  ];
  expect((await converse(['who is our DPO?'], { ownAnswers })).text).toContain('Write to \\*privacy\\*.');
  expect((await converse(['What does a data protection officer do?'], { ownAnswers })).text).not.toContain('Write to');
});
