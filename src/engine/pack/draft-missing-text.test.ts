import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { sampleAssessment } from '../../../test/support/inputs/sample-assessment.js';
import { splitPassages } from '../documents/passages/split-passages.js';
import { readDocument } from '../documents/read-document.js';
import { draftMissingText } from './draft-missing-text.js';

const assessment = sampleAssessment();
const clauses = ['A.8.13', 'A.8.5', 'A.8.2', 'A.8.2'];

it.each(['en', 'ar'])('drafts a section per clause, none of which is evidence until adopted (%s)', async (language) => {
  const bytes = await draftMissingText({ assessment, clauses, language });
  const document = await readDocument(bytes, 'draft.docx');
  expect(document.text.match(/\(A\.8\.\d+\)/g)).toEqual(['(A.8.2)', '(A.8.5)', '(A.8.13)']);
  const { fix } = assessment.clauses.find(({ clause }) => clause === 'A.8.5');
  for (const words of [fix, 'We do not encrypt backups.', assessment.disclaimer])
    expect(document.text).toContain(words);
  expect(strFromU8(unzipSync(bytes)['word/document.xml'])).toMatch(/"yellow"\/>(?:<[^>]+>)+\[frequency\]</);
  expect(await splitPassages(document)).toEqual([]);
});

it('refuses a clause that is not in the assessment', async () => {
  await expect(draftMissingText({ assessment, clauses: ['A.9.9'], language: 'en' })).rejects.toThrow('A.9.9');
});
