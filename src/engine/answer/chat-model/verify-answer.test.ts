import { expect, test } from 'vitest';
import { sharedModels } from '../../../../test/support/shared-models.js';
import { loadKnowledge } from '../../knowledge/knowledge.js';
import { verifyAnswer } from './verify-answer.js';

const knowledge = loadKnowledge();
const sources = [
  [
    'Art. 33',
    'Reporting a breach',
    'A controller must report a personal data breach to the supervisory authority within 72 hours.',
    '- A processor must tell the controller about a breach without undue delay. (Art. 33(2))',
  ],
  [
    'Art. 34',
    'Telling people about a breach',
    'The controller must tell the people affected about a breach that is likely to put them at high risk.',
  ],
  ['Art. 83', 'Fines', 'Fines reach EUR 20 million or 4% of turnover, and apply from 25 May 2018.'],
].map(([id, ...lines]) => ({ clause: knowledge.clause('gdpr', id), text: `[GDPR ${id}] ${lines.join('\n')}` }));

const verify = async (text, { truncated = false, maxItems = undefined } = {}) =>
  verifyAnswer({ models: await sharedModels(), knowledge, sources }, { text, truncated }, maxItems);

const REPORT = 'Report a breach to the authority within 72 hours (GDPR Art. 33).';

test.each([
  REPORT,
  'A breach must be reported to the authority within seventy-two hours, says Article 33 of the GDPR.',
  'A processor tells the controller about a breach (Art. 33(2)).',
  'Fines reach €20,000,000 or 4 percent of turnover (GDPR Art. 83).',
  '[PERSON_1] must report the breach to the supervisory authority (GDPR Art. 33).',
  "Le responsable doit notifier la violation à l'autorité de contrôle sous 72 heures (article 33).",
  '控制者应在72小时内向监管机构报告数据泄露（第33条）。',
  'يجب إبلاغ السلطة الرقابية بخرق البيانات خلال ٧٢ ساعة (المادة 33).',
])('kept: %s', async (text) => expect(await verify(text)).toMatchObject({ text, failedClaims: 0 }));

test.each([
  'Report a breach to the authority within 48 hours (GDPR Art. 33).',
  'Report a breach to the authority within 72 days (GDPR Art. 33).',
  'Report a breach to the authority within a week (GDPR Art. 33).',
  'A report after 5 days is in time (GDPR Art. 33).',
  'Fines reach 4% (GDPR Art. 33).',
  'Fines apply from 25 June 2018 (GDPR Art. 83).',
  'Report a breach to the authority within 24 hours.',
  'Report a breach to the authority (GDPR Art. 33(9)).',
  'Report a breach to the authority (GDPR Art. 330).',
  'Report a breach to the authority (NIS2 Art. 23).',
  'See control A.5.24.',
  'The controller never has to tell the people affected (GDPR Art. 34).',
  'The controller never has to tell the people affected about a breach.',
  'Purple giraffes generally prefer knitted socks during winter festivals (GDPR Art. 33).',
  'Les girafes violettes préfèrent les chaussettes tricotées (article 33).',
  '应在48小时内向监管机构报告数据泄露（第33条）。',
])('removed: %s', async (text) => expect(await verify(text)).toMatchObject({ text: '', failedClaims: 1 }));

test('a plain restatement gets the citation that the model left out', async () => {
  const { text } = await verify('The controller must report the breach to the authority within 72 hours.');
  expect(text).toMatch(/hours \(GDPR Art\. 33\)\.$/);
});

test('links, an emptied heading, a cut-off sentence and what is over the cap all go', async () => {
  const linked = REPORT.replace('Report', '[Report](https://example.com/x)');
  const reply = `## Now\n- ${linked}\n## Later\n- Wait 9 days.\n\nTell the contr`;
  expect((await verify(reply, { truncated: true })).text).toBe(`## Now\n- ${REPORT}`);
  expect(await verify(`${REPORT} ${REPORT}`, { maxItems: 1 })).toMatchObject({ text: REPORT, shortened: true });
});
