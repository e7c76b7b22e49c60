import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkwardText, cases, liesWellIn } from '../../../../test/support/fuzzing.js';
import { readText } from '../text/read-text.js';
import { splitPassages } from './split-passages.js';
import { splitSentences } from './split-sentences.js';

const longText = fc
  .tuple(awkwardText(60), awkwardText(4), fc.nat(200))
  .map(([text, unit, times]) => text + unit.repeat(times));

test('sentences cover a text exactly once, and none is too long to quote', () => {
  fc.assert(
    fc.property(longText, (text) => {
      const sentences = splitSentences(text, { start: 0, end: text.length });
      const pieces = sentences.map(({ start, end }) => text.slice(start, end));
      expect(liesWellIn(text, sentences)).toBe(true);
      expect(pieces.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      expect(pieces.filter(({ length }) => length > 421)).toEqual([]);
    }),
    cases(200),
  );
});

test('passages are pieces of the document, in order and apart', async () => {
  await fc.assert(
    fc.asyncProperty(longText, async (text) => {
      const document = readText(Buffer.from(text.replace(/[^\P{Cc}\s]|\ufffd/gu, '')), {});
      expect(liesWellIn(document.text, await splitPassages(document))).toBe(true);
    }),
    cases(150),
  );
});
