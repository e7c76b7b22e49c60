// Usage: npx tsx training/judge/build-pairs.ts POLICIES WORK
// Writes WORK/pairs.jsonl: every labelled pair, with its token ids and whether it is kept aside.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withModels } from '../../src/cli/with-models.js';
import { wordsOf } from '../../src/engine/documents/passages/passage-words.js';
import type { Passage } from '../../src/engine/documents/passages/split-passages.js';
import { loadCatalogues } from '../../src/engine/knowledge/load-catalogues.js';
import { loadTokenizer } from '../../src/engine/models/load-tokenizer.js';
import { prepareModel } from '../../src/engine/models/prepare-model.js';
import { type ClaimAndPassage, tokenizeForLargeJudge, tokenizePair } from '../../src/engine/models/tokenize-pair.js';
import { frame, mismatch, translate } from './construct-pairs.js';
import { askAsQuestions } from './construct-questions.js';
import { elementKey, elementsByKey, readLabels } from './read-labels.js';
import { isClaimAside, isKeptAside, readPolicyTexts } from './read-policies.js';
import { readQuestions } from './read-questions.js';
import { readWritten } from './read-written.js';

export interface TrainingPair extends ClaimAndPassage {
  /** A round of `labels/`, or a file of `written/`. */
  source: string;
  label: string;
  /** The key of the element that is its claim. */
  element?: string;
  /** Why it is never trained on. */
  keptAside?: 'organisation' | 'claim';
}

const [folder = '', work = ''] = process.argv.slice(2);
await withModels([], async (_models, settings) => {
  const catalogues = loadCatalogues();
  const elements = elementsByKey(catalogues);
  const policies = await readPolicyTexts(folder);
  const published = readLabels(policies, catalogues).map((row): TrainingPair => {
    const { text, passages } = row.policy.document;
    const passage = passages[row.passage] as Passage;
    const byClaim = isClaimAside(elementKey(row.element)) ? 'claim' : undefined;
    return {
      source: row.round,
      claim: row.element.claim.text,
      heading: passage.heading,
      passage: wordsOf(text, passage),
      label: row.label,
      element: elementKey(row.element),
      keptAside: isKeptAside(row.policy.file) ? 'organisation' : byClaim,
    };
  });
  const written = readWritten(join(import.meta.dirname, 'written')).map(
    ({ file, claim, ...pair }): TrainingPair => ({
      ...pair,
      source: file.replace('.txt', ''),
      element: claim,
      claim: elements.get(claim)?.claim.text ?? claim,
      keptAside: isClaimAside(claim) ? 'claim' : undefined,
    }),
  );

  const tokenizers = {
    'english-judge': loadTokenizer(await prepareModel('english-judge', settings, () => {})),
    'multilingual-judge': loadTokenizer(await prepareModel('multilingual', settings, () => {})),
  };
  const largeTokenizer = loadTokenizer(await prepareModel('large-multilingual-judge', settings, () => {}));
  const lines: string[] = [];
  for (const pair of [
    ...published,
    ...readQuestions(policies),
    ...written,
    ...mismatch(written),
    ...frame(written),
    ...askAsQuestions([...published, ...written]),
    ...translate([...elements.values()]),
  ]) {
    const { judge, ids } = await tokenizePair(tokenizers, pair);
    const large = {
      'large-judge': await tokenizeForLargeJudge(tokenizers['english-judge'], pair),
      'large-multilingual-judge': await tokenizeForLargeJudge(largeTokenizer, pair),
    };
    lines.push(JSON.stringify({ ...pair, judge, ids: { ...ids, ...large } }));
  }
  writeFileSync(join(work, 'pairs.jsonl'), lines.join('\n'));
  console.log(`${published.length} pairs from published policies, and ${written.length} written ones`);
});
