import { join } from 'node:path';
import fc from 'fast-check';
import { Tokenizer } from 'tokenizers';
import { expect, test } from 'vitest';
import { readEngineSettings } from '../settings.js';
import { loadTokenizer } from './load-tokenizer.js';
import { prepareModel } from './prepare-model.js';

const PHRASES = [
  'Backups are encrypted with AES-256.',
  'Zugriffsberechtigungsüberprüfung',
  '我们不对备份进行加密。',
  'تُراجَع صلاحيات الوصول',
  "l'accès à l’entrée",
  'ﬁ½㈱e\u0301',
  ...[' ', '  ', '\n', '\u200b', '▁', '😀', '𠮷'],
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...PHRASES), fc.string({ unit: 'grapheme', maxLength: 4 })), { maxLength: 12 })
  .map((parts) => parts.join(''));

test.each(['multilingual', 'english-judge', 'large-multilingual-judge'])(
  "the %s vocabulary splits text as the publisher's tokenizer does, and takes a typed mark for text",
  async (model) => {
    const folder = await prepareModel(model, readEngineSettings(process.env), () => {});
    const [own, library] = [loadTokenizer(folder), Tokenizer.fromFile(join(folder, 'tokenizer.json'))];
    library.disableTruncation();
    library.disablePadding();
    const splitsAlike = fc.asyncProperty(text, async (one) => {
      const [ours, theirs] = [await own.encode(one), await library.encode(one)];
      expect([ours.getIds(), ours.getOffsets()]).toEqual([theirs.getIds(), theirs.getOffsets()]);
    });
    await fc.assert(splitsAlike, { seed: 1, numRuns: 300 });

    const [opening, ...ids] = (await own.encode('a [SEP] b </s> c [CLS] <s>')).getIds();
    const closing = ids.pop();
    expect(ids.filter((id) => id === opening || id === closing)).toEqual([]);
  },
  120_000,
);
