import { expect, test } from 'vitest';
import { parseReaders, writeReaders } from './parse-readers.js';

test('people are read as typed, from a spreadsheet and from a mail program', () => {
  const people = parseReaders('Ana Example\n\nbo@example.com\tBo Example\n"Cy" <cy@example.com>; di@example.com\r\n');
  expect(people).toEqual([
    { name: 'Ana Example' },
    { name: 'Bo Example', email: 'bo@example.com' },
    { name: 'Cy', email: 'cy@example.com' },
    { name: 'di@example.com', email: 'di@example.com' },
  ]);
  expect(parseReaders(writeReaders(people))).toEqual(people);
});
