import { expect, test } from 'vitest';
import { sharedModels } from '../../../test/support/shared-models.js';
import { createEngine } from '../create-engine.js';
import { readDocument } from '../documents/read-document.js';
import { reviewDocument } from '../review/review-document.js';
import { readEngineSettings } from '../settings.js';
import { answerQuestion } from './answer-question.js';

const engine = createEngine(readEngineSettings({}), await sharedModels());
const BREACH = 'How long do we have to report a data breach under GDPR?';

async function converse(questions, more = {}) {
  const history = [];
  let answer;
  for (const text of questions) {
    answer = await answerQuestion(engine, { text, history, ...more });
    history.push({ question: text, answer: answer.text, citations: answer.citations });
  }
  return { ...answer, cited: answer.citations.map(({ framework, clause }) => `${framework}:${clause}`) };
}

test.each([
  [['Hello!'], /^Hello, I am Clauseway/],
  [['thanks'], /welcome/],
  [['what does GDPR Article 120 say?'], /no Article 120 in GDPR.*Art\. 99/],
  [['What does ISO 27001 control A.5.99 require?'], /no A\.5\.99/],
  [['What is ISO 50001?'], /no catalogue for "ISO 50001"/],
  [["what's the weather in Paris"], /no clause/],
])('%j cites nothing', async (questions, text) => {
  expect(await converse(questions)).toMatchObject({ text: expect.stringMatching(text), cited: [] });
});

test.each([
  [['what is A.5.15?'], 'iso-27001:A.5.15', /ISO 27001 A\.5\.15/],
  [['explain A.9.2.3 of the 2022 edition'], 'iso-27001:A.8.2', /^A\.9\.2\.3 does not exist.*2013/],
  [['GDPR Art. 33(2)'], 'gdpr:Art. 33', /^A processor/],
  [['Which documents are mandatory for ISO 27001?'], 'iso-27001:6.1.3', /Statement of Applicability/],
  [['List the Annex A controls of ISO 27001'], 'iso-27001:A.8.1', /4 groups.*A\.5\.1 to A\.5\.37, 37 entries/s],
  [['Map A.5.26 to GDPR'], 'gdpr:Art. 33', /related to it, not equivalent/],
  [['GDPR vs HIPAA: deadline for breach notification'], 'gdpr:Art. 33', /72 hours.*60 calendar days/s],
  [['iso 27001 pasword requirments'], 'iso-27001:A.5.17', /password/i],
  [[BREACH, 'and for processors?'], 'gdpr:Art. 33', /^A processor that discovers/],
  [[BREACH, 'and under HIPAA?'], 'hipaa:164.408', /60/],
  [[BREACH, 'what is the maximum fine?'], 'gdpr:Art. 83', /EUR 20 million/],
])('%j cites %s', async (questions, clause, text) => {
  const answer = await converse(questions);
  expect(answer.cited).toContain(clause);
  expect(answer.text).toMatch(text);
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
