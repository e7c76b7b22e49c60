import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { sampleAssessment } from '../../../test/support/sample-assessment.js';
import { readDocument } from '../documents/read-document.js';
import { splitPassages } from '../review/split-passages.js';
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
  expect(await splitPassages(document, 'en')).toEqual([]);
});

it('refuses a clause that is not in the assessment', async () => {
  await expect(draftMissingText({ assessment, clauses: ['A.9.9'], language: 'en' })).rejects.toThrow('A.9.9');
});

it('reads a sentence with an unfilled blank as a plan, and other brackets as text', async () => {
  const stances = {
    'Accounts are reviewed at least [frequency].': 'plans',
    '[Role] approves all privileged access.': 'plans',
    'Notice is given within [number, at most 60] days.': 'plans',
    'Passwords must not be shared with [Company Name] staff.': 'plans',
    'Accounts are reviewed at least quarterly.': 'affirms',
    '[Required] Backups are encrypted as in [ISO 27002] and [3].': 'affirms',
    'Access follows the [access policy](access.md) at all times.': 'affirms',
  };
  const document = await readDocument(Buffer.from(Object.keys(stances).join('\n\n')), 'policy.txt');
  expect((await splitPassages(document, 'en')).map(({ stance }) => stance)).toEqual(Object.values(stances));
});
