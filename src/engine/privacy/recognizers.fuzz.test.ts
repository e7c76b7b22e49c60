import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkwardText, cases, liesWellIn } from '../../../test/support/fuzzing.js';
import { findPersonalData } from './find-personal-data.js';
import { redactForStorage } from './redact-for-storage.js';

const VALUES = [
  'lena.ruiz@example.org',
  '5555 5555 5555 4444',
  'GB82 WEST 1234 5698 7654 32',
  '203.0.113.57',
  '+49 30 901820',
];

test('spans lie well in any text, and a plain value is covered whatever stands around it', () =>
  fc.assert(
    fc.asyncProperty(awkwardText(), fc.constantFrom(...VALUES), awkwardText(), async (before, value, after) => {
      const opening = `${before} so please use `;
      const text = `${opening}${value} from today ${after}`;
      const spans = await findPersonalData(text, {});
      expect(liesWellIn(text, spans)).toBe(true);
      let left = text;
      for (const { start, end } of spans) left = left.slice(0, start) + ' '.repeat(end - start) + left.slice(end);
      expect(left.slice(opening.length, opening.length + value.length)).not.toMatch(/\w/);
      expect(redactForStorage(text)).not.toContain(VALUES[1]);
    }),
    cases(300),
  ));
