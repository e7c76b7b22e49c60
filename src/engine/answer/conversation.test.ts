import { expect, test } from 'vitest';
import { converse, engine } from '../../../test/support/converse.js';
import { readDocument } from '../documents/read-document.js';
import { reviewDocument } from '../review/review-document.js';
import { readQuestion } from './reading/read-question.js';

const BREACH = 'How long do we have to report a data breach under GDPR?';

test.each([
  [['Hello!'], /^Hello, I am Clauseway/],
  [['what standards do you support?'], /ISO 27001.*SOC 2/],
  [['can you review my policy?'], /upload a policy/],
  [['thanks, that helps'], /welcome/],
  [['what does GDPR Article 120 say?'], /no Article 120 in GDPR.*Art\. 99/],
  [['What does ISO 27001 control A.5.99 require?'], /no A\.5\.99/],
  [['What is ISO 50001?'], /no catalogue for "ISO 50001"/],
  [['What are the POPIA breach deadlines?'], /no catalogue for "POPIA"/],
  [['Which FedRAMP control covers session locks?'], /no catalogue for "FedRAMP"/],
  [['GDPR vs PIPEDA'], /no catalogue for "PIPEDA"/],
  [['GDPR chapter 20'], /no Chapter 20/],
  [["what's the weather in Paris"], /outside what I cover/],
])('%j cites nothing', async (questions, text) => {
  expect(await converse(questions)).toMatchObject({ text: expect.stringMatching(text), cited: [] });
});

test.each([
  [['what is A.5.15?'], 'iso-27001:A.5.15', /ISO 27001 A\.5\.15/],
  [['explain A.9.2.3 of the 2022 edition'], 'iso-27001:A.8.2', /^A\.9\.2\.3 does not exist.*2013/],
  [['GDPR Art. 33(2)'], 'gdpr:Art. 33', /^A processor/],
  [['List the documents and records that ISO 27001 makes compulsory'], 'iso-27001:6.1.3', /Statement of Applicability/],
  [['List the Annex A controls of ISO 27001'], 'iso-27001:A.8.1', /4 groups.*A\.5\.1 to A\.5\.37, 37 entries/s],
  [['Map A.5.26 to GDPR'], 'gdpr:Art. 33', /related to it, not equivalent/],
  [['GDPR vs HIPAA: deadline for breach notification'], 'gdpr:Art. 33', /72 hours.*60 calendar days/s],
  [['iso 27001 pasword requirments'], 'iso-27001:A.5.17', /password/i],
  [[BREACH, 'and for processors?'], 'gdpr:Art. 33', /^A GDPR processor must tell the controller/],
  [[BREACH, 'and under HIPAA?'], 'hipaa:164.404(b)', /60/],
  [[BREACH, 'what is the maximum fine?'], 'gdpr:Art. 83', /EUR 20 million/],
])('%j cites %s', async (questions, clause, text) => {
  const answer = await converse(questions);
  expect(answer.cited).toContain(clause);
  expect(answer.text).toMatch(text);
});

test.each([
  ['Explain SOX 404', ['sox:Section 404']],
  ['SOX 302 vs 404', ['sox:Section 302', 'sox:Section 404']],
  ['What is DORA 28?', ['dora:Art. 28']],
  ['Is the age of consent under GDPR 16?', ['gdpr:Art. 8']],
  ['GDPR 72 hours', ['gdpr:Art. 33']],
  ['GDPR articles 33 and 34', ['gdpr:Art. 33', 'gdpr:Art. 34']],
  ['GDPR Articles 15-19', [15, 16, 17, 18, 19].map((article) => `gdpr:Art. ${article}`)],
  ['GDPR第三十三条是什么？', ['gdpr:Art. 33']],
  ['AI Act annex 3', ['eu-ai-act:Annex III']],
  ['COSO principle 11', ['sox:COSO-11']],
  ['What does COSO-10 of SOX require?', ['sox:COSO-10']],
  ['45 CFR 164.312(d)', ['hipaa:164.312(d)']],
  ['Was ist ein AVV?', ['gdpr:Art. 28']],
  ['When does the AI Act start?', ['eu-ai-act:Art. 113']],
  ['Who must comply with DORA?', ['dora:Art. 2']],
  ['vuln management', ['iso-27001:A.8.8']],
])('"%s" first cites %j', async (question, clauses) => {
  expect((await converse([question])).cited.slice(0, clauses.length)).toEqual(clauses);
});

test.each([
  ['GDPR chapter V', 'gdpr:Art. 44', 7],
  ['ISO 27001 A.6', 'iso-27001:A.6.1', 8],
  ['What are the physical controls in ISO 27001?', 'iso-27001:A.7.1', 14],
  ['SOC 2 CC6', 'soc-2:CC6.1', 8],
  ['NIST CSF Protect function', 'nist-csf:PR.AA-01', 22],
])('"%s" lists the group that starts at %s', async (question, first, count) => {
  const { cited } = await converse([question]);
  expect([cited[0], cited.length]).toEqual([first, count]);
});

test.each([
  ['GDPR 6(1)(f)', /^Legitimate interests/],
  ['What is article 6.1.f GDPR?', /^Legitimate interests/],
  ['Art. 6 Abs. 1 lit. f DSGVO', /^Legitimate interests/],
  ['What is PCI DSS 4.0?', /version 4\.0\.1|card industry/],
  ['PCI DSS v4.0.1 password requirements', /at least 12 characters/],
  ['Is ISO 27001 mandatory?', /^No\. ISO 27001 is a voluntary/],
  ['What are the six functions of NIST CSF 2.0?', /Govern.*Identify, Protect, Detect, Respond and Recover/],
  ['What is new in ISO 27001:2022?', /\b11\b/],
  ['What are the 11 new controls in Annex A?', /threat intelligence/i],
  [
    'We are a 50 person SaaS company. Where should we start with ISO 27001?',
    /^Start ISO 27001|^Build an information security/,
  ],
  ['We want to reduce our carbon footprint. Where do we start?', /^Start with the largest sources|ESG E1-6/],
  ['Summarise the HIPAA breach notification rule.', /164\.40\d/],
  ['Our customer database was leaked in a breach yesterday. Where do we start with GDPR?', /Art\. 33/],
  ['What is shadow IT?', /^Shadow IT is/],
  ['HIPAA checklist', /risk analysis|^Analyse the risks/],
  ['Do we need a DPO if we have 40 employees?', /whatever the headcount|no headcount/],
])('"%s" gets its answer within five items', async (question, text) => {
  expect((await converse([question], { maxItems: 5 })).text).toMatch(text);
});

// Known misses, to be mended with examples of their kinds.
test.fails.each([
  ['Our CEO wants a one-page summary of NIS2.', /^NIS2 (?:is|requires)/],
  ['Who must comply with NIS2?', /^NIS2 applies to/],
])('"%s" gets its answer', async (question, text) => {
  expect((await converse([question])).text).toMatch(text);
});

test('"is it mandatory?" asks about the last subject, though it names a framework', async () => {
  const { cited } = await converse([
    'Does PCI DSS require multi-factor authentication?',
    'Is it mandatory under HIPAA?',
  ]);
  expect(cited[0]).toBe('hipaa:164.312(d)');
});

test('ranges of articles do not multiply a long question', () => {
  const { ids } = readQuestion(engine.knowledge.catalogues, 'articles 1-30 '.repeat(100), 'en', true);
  expect(ids.length).toBeLessThan(200);
});

test('every follow-up that is suggested has an answer', async () => {
  const { followUps } = await converse([BREACH]);
  expect(followUps).toHaveLength(3);
  for (const followUp of followUps) expect((await converse([BREACH, followUp])).cited, followUp).not.toEqual([]);
});

test('questions about a review are answered from its findings', async () => {
  const policy = 'Backup policy\n\nBackups of all systems are taken every night and kept at a second site.\n';
  const document = await readDocument(Buffer.from(policy), 'backup.txt');
  const analysis = await reviewDocument(engine, {
    document,
    standard: 'iso-27001',
    objective: 'all',
    language: 'en',
    kind: 'backup-policy',
  });
  const review = { documentName: '*backup*.txt', analysis };

  const first = await converse(['which gap first?'], { review });
  expect(first.text).toContain('most critical gap in **\\*backup\\*.txt**');
  expect(first.cited[0]).toBe(`iso-27001:${analysis.gapHighlights[0].missingClause}`);
  expect((await converse(['why A.8.13?'], { review })).text).toContain('“Backups of all systems are taken every night');
  expect((await converse([BREACH], { review })).cited[0]).toBe('gdpr:Art. 33');
});
