import fc from 'fast-check';
import { expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { awkwardText, cases, damaged, liesWellIn } from '../../../test/support/fuzzing.js';
import { tidy } from '../tables/sheet.js';
import { searchTerms } from '../text/search-terms.js';
import { clauseParts, findClauseMentions } from './clause-ids.js';
import { importSource } from './import/import-source.js';
import { ImportError } from './import/imported-source.js';

const words = awkwardText(6);
const bytesOf = (text) => Buffer.from(text);
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;

const csv = fc
  .tuple(fc.constantFrom(',', ';', '\t'), fc.array(fc.array(fc.oneof(words, words.map(quoted)), { maxLength: 4 })))
  .map(([separator, rows]) => [['id', 'title', 'text'], ...rows].map((row) => row.join(separator)).join('\n'));

const style = fc.constantFrom('oj-ti-art', 'oj-sti-art', 'oj-doc-ti', 'oj-ti-section-1', 'oj-ti-section-2', 'note', '');
const line = fc.oneof(words, fc.constantFrom('Article 1', 'Article 2a', 'ANNEX I', '1. Text', '<table><td>', '</div>'));
const eurLex = fc
  .array(fc.tuple(style, line), { maxLength: 20 })
  .map(
    (lines) =>
      `<html><p class="oj-ti-art">Article 1</p>${lines.map(([name, text]) => `<p class="${name}">${text}</p>`).join('')}`,
  );

const { control } = fc.letrec((tie) => ({
  control: fc.record(
    {
      id: words,
      title: words,
      props: fc.array(fc.record({ name: fc.constantFrom('label', 'status'), value: words }), { maxLength: 1 }),
      params: fc.constant([{ id: 'p', select: { choice: ['{{ insert: param, p }}', 'monthly'] } }]),
      parts: words.map((text) => [{ name: 'statement', prose: `${text} {{ insert: param, p }}` }]),
      controls: fc.oneof({ maxDepth: 2 }, fc.constant([]), fc.array(tie('control'), { maxLength: 2 })),
    },
    { requiredKeys: [] },
  ),
}));
const oscal = fc
  .array(fc.oneof({ weight: 9, arbitrary: control }, { weight: 1, arbitrary: fc.jsonValue() }), { maxLength: 3 })
  .map((controls) => JSON.stringify({ catalog: { metadata: { title: 'Own rules' }, controls } }));

const workbook = await writeXlsx(
  [
    ['id', 'text'],
    ['1.1', 'Keep backups.'],
  ].map((row) => row.map((value) => ({ value }))),
).toBuffer();

test.each([
  ['CSV', csv.map(bytesOf), 100],
  ['EUR-Lex', eurLex.map(bytesOf), 100],
  ['OSCAL', oscal.map(bytesOf), 100],
  ['XLSX', damaged(workbook), 30],
])('awkward %s gives clauses that can be cited, or a refusal with a reason', (_format, files, count) =>
  fc.assert(
    fc.asyncProperty(files, (bytes) =>
      importSource(bytes, 'Own rules').then(
        ({ source: { clauses } }) => {
          expect(new Set(clauses.map(({ id }) => id)).size).toBe(clauses.length);
          expect(clauses.filter(({ id }) => !id || id !== tidy(id) || id.length > 40)).toEqual([]);
        },
        (error) => {
          if (!(error instanceof ImportError) && !['too_large', 'corrupt'].includes(error.code)) throw error;
        },
      ),
    ),
    cases(count),
  ),
);

test('a clause id is found whole, whatever stands around it', () => {
  const number = fc.integer({ min: 1, max: 99 });
  const id = fc
    .tuple(number, number, fc.nat(3))
    .map(([a, b, form]) => [`Art. ${a}(${b})`, `A.${a}.${b}`, `CC${a}.${b}`, `第${a}条`][form]);
  fc.assert(
    fc.property(awkwardText(), id, awkwardText(), (before, written, after) => {
      const text = `${before} see ${written}, ${after}`;
      const mentions = findClauseMentions(text);
      expect(liesWellIn(text, mentions)).toBe(true);
      expect(mentions.every(({ parts }) => parts.length > 0)).toBe(true);
      const found = mentions.find(({ start }) => start === `${before} see `.length);
      expect(found).toMatchObject({ text: written, parts: clauseParts(written) });
    }),
    cases(300),
  );
});

test('a long unbroken run, which once took hours or all the memory, is read', () => {
  expect(findClauseMentions(`${'§'.repeat(500_000)} Art. 5`)).toMatchObject([{ text: 'Art. 5' }]);
  expect(searchTerms('数据'.repeat(40_000)).join('')).toHaveLength(80_000);
});
