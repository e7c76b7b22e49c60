import { expect, it } from 'vitest';
import { parseDocument } from '../parse-document.js';
import { hasBlank } from './find-blanks.js';
import { wordsOf } from './passage-words.js';
import { splitPassages } from './split-passages.js';

async function read(source) {
  const document = await parseDocument(Buffer.from(source), 'policy.md', {});
  const passages = await splitPassages(document);
  return passages.map((passage) => [passage.heading, wordsOf(document.text, passage)].filter(Boolean).join(' » '));
}

it('keeps short items together under their label, with the section above the label', async () => {
  expect(await read('3. Log retention\n\nPeriods:\n- Three months searchable\n- One year archived\n')).toEqual([
    '3. Log retention » Periods: Three months searchable; One year archived',
  ]);
});

it('reads numbered steps as a list, and the next section as a heading', async () => {
  const text =
    '2. Leavers\n\nSteps:\n1. Disable the account\n2. Collect the laptop\n\n3. Guests\n\nGuests must be escorted.\n';
  expect(await read(text)).toEqual([
    '2. Leavers » Steps: Disable the account; Collect the laptop',
    '3. Guests » Guests must be escorted.',
  ]);
});

it('gives an item its own lead-in, and none to what follows the list', async () => {
  const text = [
    'The following are prohibited:',
    '- Sharing a password with any colleague, even for a short time.',
    '- On company laptops:',
    '  - Installing software that the service desk has not approved first.',
    '- Leaving printed customer records on a desk over the weekend.',
    '',
    'Every member of staff signs this policy on their first day at work.',
  ].join('\n');
  expect(await read(text)).toEqual([
    'The following are prohibited: Sharing a password with any colleague, even for a short time.',
    'The following are prohibited: On company laptops: Installing software that the service desk has not approved first.',
    'The following are prohibited: Leaving printed customer records on a desk over the weekend.',
    'Every member of staff signs this policy on their first day at work.',
  ]);
});

it("puts a row's cells after their column titles, and an X under its own column", async () => {
  const table = '| Control | Yes | No |\n|---|---|---|\n| Backups are taken daily | | X |\n| Logs are kept | X | |';
  expect(await read(table)).toEqual(['Control: Backups are taken daily | No: X', 'Control: Logs are kept | Yes: X']);
});

it('keeps the state of a box', async () => {
  expect(await read('- [x] Backups are encrypted.\n- [ ] Restores are tested.\n')).toEqual([
    '☒ Backups are encrypted.',
    '☐ Restores are tested.',
  ]);
});

it.each([
  ['Accounts are reviewed at least [frequency].', true],
  ['[Role] approves all privileged access.', true],
  ['Notice is given within [number, at most 60] days.', true],
  ['Logs are kept for ____ days.', true],
  ['Logs are kept for {{period}}.', true],
  ['Rights are reviewed every XX months.', true],
  ['The review interval is TBD.', true],
  ['[Company Name] encrypts all backups.', false],
  ['Accounts are reviewed at least quarterly.', false],
  ['[Required] Backups are encrypted as in [ISO 27002] and [3].', false],
  ['Access follows the [access policy](access.md) at all times.', false],
])('an unfilled blank in %s: %s', (sentence, expected) => expect(hasBlank(sentence)).toBe(expected));
