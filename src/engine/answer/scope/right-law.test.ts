import { expect, test } from 'vitest';
import { converse } from '../../../../test/support/converse.js';

const profile = (countries, frameworks = []) => ({ profile: { countries, frameworks } });
const DEADLINE = 'How quickly must we report a data breach to the regulator?';

test.each([
  [[DEADLINE], {}, 'gdpr'],
  [[DEADLINE], profile(['GB']), 'uk-gdpr'],
  [[DEADLINE], profile(['BR']), 'lgpd'],
  [[`We are in Dubai. ${DEADLINE}`], profile(['BR']), 'uae-pdpl'],
  [['What is the HIPAA breach notification deadline?'], profile(['GB']), 'hipaa'],
  [['How long do we have to answer a GDPR access request?', 'Can we charge a fee?'], {}, 'gdpr'],
  [['How long do we have to give a patient their records under HIPAA?', 'Can we charge a fee?'], {}, 'hipaa'],
  [['What must the management review cover?'], { manager: 'quality' }, 'iso-9001'],
  [['Can we use Google Analytics without consent?'], {}, 'eprivacy'],
])('%j with %j is answered under %s', async (questions, more, framework) => {
  const { fit, citations } = await converse(questions, more);
  expect([fit, citations[0]?.framework]).toEqual(['answer', framework]);
});

test.each([
  ['Saudi PDPL breach deadline', /no catalogue for "Saudi PDPL"/],
  ['What is the data breach deadline in Singapore?', /no catalogue of the law of Singapore/],
  ['Wie schnell müssen wir in der Schweiz eine Datenpanne melden?', /Schweiz/],
])('"%s" is never answered from another law', async (question, text) => {
  expect(await converse([question])).toMatchObject({ fit: 'none', cited: [], text: expect.stringMatching(text) });
});

test('an organisation whose law we lack is told whose law the answer is', async () => {
  expect((await converse([DEADLINE], profile(['IN']))).text).toMatch(
    /^I have no catalogue of the privacy law of India/,
  );
});

test('a national addition answers only where its country is meant', async () => {
  const question = 'From how many employees do we need a data protection officer?';
  expect((await converse([question])).text).not.toMatch(/^[^.]*Germany/);
  expect((await converse([question], profile(['DE']))).text).toMatch(/\b20\b/);
});

test('general practice is not passed off as the law of a country that we lack', async () => {
  const { text } = await converse(['What is the retention period for employee files in Japan?']);
  expect(text).toMatch(/^I have no catalogue of the law of Japan/);
});

test('the nearest questions are not those of laws that nobody meant', async () => {
  const { choices } = await converse(['Muss ein Auftragsverarbeiter ein eigenes Verarbeitungsverzeichnis führen?']);
  expect(choices.join()).toMatch(/DSGVO/);
  expect(choices.join()).not.toMatch(/LGPD|PDPL/);
});
