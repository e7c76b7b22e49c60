import { setImmediate as breathe } from 'node:timers/promises';
import { lawOf } from './answer/scope/laws.js';
import type { Engine } from './engine.js';
import { denseIndex } from './knowledge/dense-index.js';
import { lexicalIndex } from './knowledge/lexical-index.js';
import { corporaOf } from './knowledge/search-vector-sets.js';
import { entryCorpus } from './matching/entries.js';
import { entryVectors } from './matching/entry-vectors.js';
import { ENCODER_NAMES } from './models/model-manifest.js';
import { shareThread } from './share-thread.js';

async function readLaws({ knowledge }: Engine): Promise<void> {
  const giveWay = shareThread();
  for (const entry of entryCorpus(knowledge.guides).items) {
    lawOf(knowledge, entry);
    await giveWay();
  }
}

/** Resolves once the models are loaded, and the first question will be as quick as any other. */
export async function warmUp(engine: Engine): Promise<void> {
  const { knowledge, models } = engine;
  const corpora = corporaOf(knowledge);
  const entries = entryCorpus(knowledge.guides);
  for (const corpus of [...corpora, entries]) {
    lexicalIndex(corpus, 'en');
    await breathe();
  }
  await models.eventuallyReady();
  for (const model of ENCODER_NAMES) {
    for (const corpus of corpora) await denseIndex(models, corpus, model);
  }
  await entryVectors(models, entries);
  await models.encodeMessage('');
  await models.match({ question: '', entry: '' });
  // This takes over a second and saves a question only milliseconds, so nothing waits for it.
  void readLaws(engine);
}
