import { describe, expect, it } from 'vitest';
import { parseDocument } from '../documents/parse-document.js';
import { splitPassages } from './split-passages.js';

async function passagesOf(source: string): Promise<{ words: string; heading?: string; stance: string }[]> {
  const document = await parseDocument(Buffer.from(source), 'policy.txt', {});
  return (await splitPassages(document, 'en')).map(({ start, end, heading, stance }) => ({
    words: document.text.slice(start, end),
    heading,
    stance,
  }));
}

describe('outlines in plain text', () => {
  it('keeps short items under a label, with the section above the label', async () => {
    const passages = await passagesOf('3. Log retention\n\nPeriods:\n- Three months searchable\n- One year archived\n');
    expect(passages).toMatchObject([
      { words: 'Three months searchable\n- One year archived', heading: '3. Log retention', stance: 'affirms' },
    ]);
  });

  it('reads numbered steps as a list, and the next section as a heading', async () => {
    const passages = await passagesOf(
      '2. Leavers\n\nSteps:\n1. Disable the account\n2. Collect the laptop\n\n3. Guests\n\nGuests must be escorted.\n',
    );
    expect(passages).toMatchObject([
      { words: 'Disable the account\n2. Collect the laptop', heading: '2. Leavers' },
      { words: 'Guests must be escorted.', heading: '3. Guests' },
    ]);
  });

  it.each(['Contents:', 'Topics covered:', 'Related policies:'])(
    'takes no statement from a list under "%s"',
    async (label) => {
      const passages = await passagesOf(`Handbook\n\n${label}\n1. Backup encryption\n2. Access reviews\n`);
      expect(passages.filter(({ stance }) => stance !== 'mention')).toEqual([]);
    },
  );
});

it("takes no evidence from a table's header, and only an outline from a responsibility matrix", async () => {
  const table =
    '| Activity | Security lead | Line manager |\n|---|---|---|\n| Review of access rights | R/A | C |\n| Access logs | Kept for 90 days | Sealed |';
  const document = await parseDocument(Buffer.from(table), 'roles.md', {});
  const passages = await splitPassages(document, 'en');
  expect(passages.map(({ start, end, isOutline }) => [document.text.slice(start, end), isOutline])).toEqual([
    [expect.stringContaining('Review of access rights'), true],
    [expect.stringContaining('Kept for 90 days'), undefined],
  ]);
});
