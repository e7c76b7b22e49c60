import { expect, test } from 'vitest';
import { loadKnowledge } from '../knowledge/knowledge.js';
import { verifyAnswer } from './verify-answer.js';

const knowledge = loadKnowledge();
const sources = [
  [
    'Art. 33',
    'A controller must report a breach to the authority within 72 hours. A processor tells the controller. (Art. 33(2))',
  ],
  ['Art. 83', 'Fines reach EUR 20 million or 4% of turnover, checked every 12 months from 25 May 2018.'],
].map(([id, text]) => ({ clause: knowledge.clause('gdpr', id), text: `[GDPR ${id}] ${text}` }));

const verify = (text, { question = 'What applies?', language = 'en', truncated = false, maxItems = undefined } = {}) =>
  verifyAnswer({ knowledge, sources, question, language }, { text, truncated }, maxItems);

test.each([
  'Report within 72 hours (GDPR Art. 33).',
  'Report within seventy-two hours, says Article 33 of the GDPR.',
  'A processor tells the controller (Art. 33(2)).',
  'Fines reach €20,000,000 or 4 percent (GDPR Art. 83).',
  'Fines are checked annually from 25 May 2018 (GDPR Art. 83).',
  '[PERSON_1] must report the breach (GDPR Art. 33).',
])('kept: %s', (text) => expect(verify(text)).toMatchObject({ text, failedClaims: 0 }));

test.each([
  'Report within 48 hours (GDPR Art. 33).',
  'Report within 72 days (GDPR Art. 33).',
  'Report within three days (GDPR Art. 33).',
  'Report within a week (GDPR Art. 33).',
  'Fines reach 4% (GDPR Art. 33).',
  'Fines apply from 25 June 2018 (GDPR Art. 83).',
  'Fines are checked quarterly (GDPR Art. 83).',
  'Report within 24 hours.',
  'Report it (GDPR Art. 33(9)).',
  'Report it (GDPR Art. 330).',
  'Report it (NIS2 Art. 23).',
  'See control A.5.24.',
  'Purple giraffes generally prefer knitted socks during winter festivals (GDPR Art. 33).',
])('removed: %s', (text) => expect(verify(text)).toMatchObject({ text: '', failedClaims: 1 }));

test.each([
  ['fr', 'Notifiez sous 72 heures (article 33).', 0],
  ['de', 'Melden Sie binnen drei Tagen (Art. 33).', 1],
  ['zh', '应在72小时内报告（第33条）。', 0],
  ['zh', '应在48小时内报告（第33条）。', 1],
  ['ar', 'يجب الإبلاغ خلال ٧٢ ساعة (المادة 33).', 0],
])('figures are checked in %s too: %s', (language, text, failedClaims) => {
  expect(verify(text, { language }).failedClaims).toBe(failedClaims);
});

test("the question's own figure may be repeated", () => {
  expect(verify('A report after 5 days is late (GDPR Art. 33).', { question: 'We took 5 days.' }).failedClaims).toBe(0);
});

test('a plain restatement gets the citation that the model left out', () => {
  expect(verify('The controller must report the breach within 72 hours.').text).toMatch(/hours \(GDPR Art\. 33\)\.$/);
});

test('links, an emptied heading, a cut-off sentence and what is over the cap all go', () => {
  const reply = '## Now\n- [Report](https://example.com/x) it (Art. 33).\n## Later\n- Wait 9 days.\n\nTell the contr';
  expect(verify(reply, { truncated: true }).text).toBe('## Now\n- Report it (Art. 33).');
  expect(verify('Report it (Art. 33). Be quick.', { maxItems: 1 })).toMatchObject({
    text: 'Report it (Art. 33).',
    shortened: true,
  });
});
