import { setImmediate as breathe } from 'node:timers/promises';
import { lawOf } from './answer/scope/laws.js';
import type { Engine } from './engine.js';
import { denseIndex } from './knowledge/dense-index.js';
import { lexicalIndex } from './knowledge/lexical-index.js';
import { corporaOf } from './knowledge/search-vector-sets.js';
import { entryCorpus } from './matching/entries.js';
import { entryVectors } from './matching/entry-vectors.js';
import { ENCODER_NAMES } from './models/model-manifest.js';

const ENTRIES_AT_ONCE = 100;

/** Resolves once the models are loaded, and the first question will be as quick as any other. */
export async function warmUp({ knowledge, models }: Engine): Promise<void> {
  const corpora = corporaOf(knowledge);
  const entries = entryCorpus(knowledge.guides);
  for (const corpus of [...corpora, entries]) {
    lexicalIndex(corpus, 'en');
    await breathe();
  }
  for (const [at, entry] of entries.items.entries()) {
    lawOf(knowledge, entry);
    if (at % ENTRIES_AT_ONCE === 0) await breathe();
  }
  await models.eventuallyReady();
  for (const model of ENCODER_NAMES) {
    for (const corpus of corpora) await denseIndex(models, corpus, model);
  }
  await entryVectors(models, entries);
  await models.encodeMessage('');
  await models.match({ question: '', entry: '' });
}
