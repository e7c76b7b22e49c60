import { expect, test } from 'vitest';
import { buildXlsx, OVERSIZED_DOCUMENTS, OVERSIZED_SOURCES } from '../../../test/support/inputs/oversized-files.js';
import { buildPdf } from '../../../test/support/inputs/sample-files.js';
import { readSource } from '../knowledge/import/read-source.js';
import { readDocument } from './read-document.js';

// These run in the real readers. A file that passed their time or memory would be refused in other words.
test.each(OVERSIZED_DOCUMENTS)('%s is refused for its %s', async (name, refusal, build) => {
  await expect(readDocument(build(), name)).rejects.toMatchObject({
    code: 'too_large',
    message: expect.stringContaining(refusal),
  });
});

test.each(OVERSIZED_SOURCES)('the source %s is refused for its %s', async (fileName, refusal, build) => {
  await expect(readSource({ bytes: build(), fileName, name: undefined })).rejects.toMatchObject({
    code: 'too_large',
    message: expect.stringContaining(refusal),
  });
});

test('a page with too many pixels is named as unread, and the other pages are read', async () => {
  const pdf = buildPdf([{ squares: { count: 16, side: 6000 } }, { lines: ['Visitors sign in.'] }]);
  expect(await readDocument(pdf, 'brochure.pdf')).toMatchObject({ text: 'Visitors sign in.', unreadPages: [1] });
});

test('a far cell that is only formatted does not count', async () => {
  const row = (at, ...texts) =>
    `<row r="${at}">${texts.map((text, column) => `<c r="${'AB'[column]}${at}" t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`;
  const bytes = buildXlsx(
    `${row(1, 'id', 'text')}${row(2, 'R-1', 'Count keys.')}<row r="1048576"><c r="XFD1048576"/></row>`,
  );
  expect((await readSource({ bytes, fileName: 'rules.xlsx' })).source.clauses).toMatchObject([{ id: 'R-1' }]);
});

test('a file that is cancelled while it waits gives up its place', async () => {
  const read = (signal = undefined) => readDocument(Buffer.from('Keys are counted.'), 'a.txt', { signal });
  const cancel = new AbortController();
  const reads = [read(), read(), read(cancel.signal), read()];
  cancel.abort(new Error('cancelled'));
  const outcomes = (await Promise.allSettled(reads)).map(({ status }) => status);
  expect(outcomes).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
});
