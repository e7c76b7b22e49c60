import { expect, test } from 'vitest';
import { sharedModels } from '../../../test/support/shared-models.js';
import { createMasker } from './create-masker.js';

const mask = async (text, options = {}) => (await createMasker(await sharedModels(), options).mask(text)).masked;

test.each([
  ['🙂 Ask Ingrid Halvorsen about A.5.15.', '🙂 Ask [PERSON_1] about A.5.15.'],
  ['please tell martin okafor about the audit', 'please tell [PERSON_1] about the audit'],
  ['Approved by: JANET WHITLOCK\nOwner: Quality Manager', 'Approved by: [PERSON_1]\nOwner: Quality Manager'],
  ['Regards,\nTomasz Wrona\nPrivacy Officer', 'Regards,\n[PERSON_1]\nPrivacy Officer'],
  ['Present: Ann Pryce, Omar Haddad and Li Wen.', 'Present: [PERSON_1], [PERSON_2] and [PERSON_3].'],
  ['Nora Feld, F, 02/11/1984', '[PERSON_1], F, [DATE_OF_BIRTH_1]'],
  ['Pilar Escudero se mudó a Calle Olmo 12.', '[PERSON_1] se mudó a [ADDRESS_1].'],
  ['Mme Bérénice Fauvel a déménagé au 4 rue des Vignes.', 'Mme [PERSON_1] a déménagé au [ADDRESS_1].'],
  ['Ontem o Renato Vilela pediu os dados.', 'Ontem o [PERSON_1] pediu os dados.'],
  ['Gestern zog Birgit Lohmann in die Ahornstraße 5.', 'Gestern zog [PERSON_1] in die [ADDRESS_1].'],
  ['请把报告发给陈志远。', '请把报告发给[PERSON_1]。'],
  ['أرسل التقرير إلى خالد الشهري اليوم.', 'أرسل التقرير إلى [PERSON_1] اليوم.'],
])('%j', async (text, expected) => {
  expect(await mask(text)).toBe(expected);
});

test.each([
  'Does Sarbanes-Oxley or Gramm-Leach-Bliley apply after Schrems II, and what does DORA add?',
  'The Chief Information Security Officer reports to Top Management each March.',
  '萨班斯法案对内部控制有什么要求？',
  'ما هي مسؤوليات مسؤول حماية البيانات؟',
])('leaves %j alone', async (text) => {
  expect(await mask(text)).toBe(text);
});

test('an Arabic label beside an address is no name', async () => {
  expect(await mask('راسلوني على البريد sara@example.com')).toContain('البريد [EMAIL_1]');
});

test('a name can be allowed', async () => {
  const text = 'Our auditor is Grant Thornton.';
  expect(await mask(text, { terms: { never: ['grant thornton'] } })).toBe(text);
});

test('no name is lost at the edge of a window or a slice', async () => {
  const models = await sharedModels();
  const text = 'The log was checked by Ingrid Halvorsen today. '.repeat(110);
  const tokens = await models.tag(text);
  expect(tokens.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text.replaceAll(' ', ''));
  expect(await mask(text)).toBe(text.replaceAll('Ingrid Halvorsen', '[PERSON_1]'));
});
