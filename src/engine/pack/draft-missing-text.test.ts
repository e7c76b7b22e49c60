import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { sampleAssessment } from '../../../test/support/inputs/sample-assessment.js';
import { misfilledFinder } from '../assessment/find-misfilled.js';
import { hasBlank } from '../documents/passages/find-blanks.js';
import { splitPassages } from '../documents/passages/split-passages.js';
import { readDocument } from '../documents/read-document.js';
import { loadKnowledge } from '../knowledge/knowledge.js';
import { draftMissingText } from './draft-missing-text.js';
import { blankExplainer } from './explain-blanks.js';

const assessment = sampleAssessment();
const catalogue = loadKnowledge().catalogue('iso-27001');
const clauses = ['A.8.13', 'A.8.5', 'A.8.2', 'A.8.2'];

it.each(['en', 'ar'])('drafts a section per clause, none of which is evidence until adopted (%s)', async (language) => {
  const bytes = await draftMissingText({ assessment, catalogue, clauses, language });
  const document = await readDocument(bytes, 'draft.docx');
  expect(document.text.match(/\(A\.8\.\d+\)/g)).toEqual(['(A.8.2)', '(A.8.5)', '(A.8.13)']);
  const { fix } = assessment.clauses.find(({ clause }) => clause === 'A.8.5');
  for (const words of [fix, 'We do not encrypt backups.', assessment.disclaimer])
    expect(document.text).toContain(words);
  expect(strFromU8(unzipSync(bytes)['word/document.xml'])).toMatch(
    /"yellow"\/>(?:<[^>]+>)+\[frequency(?:: how often[^<]+)?\]</,
  );
  expect(await splitPassages(document)).toEqual([]);
});

it.each([
  [
    'en',
    'Approved by [role] for [period].',
    'Approved by [role: a job title] for [period: a length of time, with its unit].',
  ],
  ['de', 'Wir prüfen [Systeme] [Häufigkeit].', 'Wir prüfen [Systeme] [Häufigkeit: wie oft Sie es tatsächlich tun].'],
])('has a blank say what kind of value it takes (%s)', (language, wording, explained) => {
  expect([blankExplainer(catalogue, language)(wording), hasBlank(explained)]).toEqual([explained, true]);
});

it.each([
  ['Privileged access is limited to those who need it and approved by annually.', true],
  ['ISMS records are retained for every 12 months and then securely disposed of.', true],
  ['annually reviews these requirements at least annually and when laws or contracts change.', true],
  ['Das ISMS gilt für jährlich.', true],
  ['The CTO reviews these requirements at least annually and when laws or contracts change.', false],
  ['We measure security performance through monthly phishing tests, each with a method, frequency and owner.', false],
  ['Recovery plans are tested at least annually and updated with the results.', false],
])('"%s" has an interval where none belongs: %s', (sentence, isMisfilled) => {
  expect(misfilledFinder(catalogue)(sentence)).toBe(isMisfilled);
});

it('refuses a clause that is not in the assessment', async () => {
  await expect(draftMissingText({ assessment, catalogue, clauses: ['A.9.9'], language: 'en' })).rejects.toThrow(
    'A.9.9',
  );
});
