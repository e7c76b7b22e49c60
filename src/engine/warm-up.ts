import { setImmediate as breathe } from 'node:timers/promises';
import type { Engine } from './engine.js';
import { denseIndex } from './knowledge/dense-index.js';
import { lexicalIndex } from './knowledge/lexical-index.js';
import { shelvesOf } from './knowledge/search-vector-sets.js';
import { entryShelf } from './matching/entries.js';
import { entryVectors } from './matching/entry-vectors.js';
import { ENCODER_NAMES } from './models/model-manifest.js';

/** Resolves once the models are loaded, and the first question will be as quick as any other. */
export async function warmUp({ knowledge, models }: Engine): Promise<void> {
  const shelves = shelvesOf(knowledge);
  const entries = entryShelf(knowledge.guides);
  for (const shelf of [...shelves, entries]) {
    lexicalIndex(shelf, 'en');
    await breathe();
  }
  await models.eventuallyReady();
  for (const model of ENCODER_NAMES) {
    for (const shelf of shelves) await denseIndex(models, shelf, model);
  }
  await entryVectors(models, entries);
  await models.encodeMessage('');
  await models.match({ question: '', entry: '' });
}
