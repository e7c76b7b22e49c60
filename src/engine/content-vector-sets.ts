import { wordingVectorSet } from './decisions/read/read-kinds.js';
import { elementVectorSets } from './evidence/element-vector-sets.js';
import type { Knowledge } from './knowledge/knowledge.js';
import { searchVectorSets } from './knowledge/search-vector-sets.js';
import { entryCorpus } from './matching/entries.js';
import { englishVectorSet } from './matching/entry-vectors.js';
import type { VectorSet } from './models/stored-vectors.js';
import { templateVectorSets } from './templates/template-wordings.js';

/** Every text of our own whose vector ships in `content/vectors/`, since encoding them all takes many minutes. */
export function contentVectorSets(knowledge: Knowledge): VectorSet[] {
  return [
    ...searchVectorSets(knowledge),
    ...elementVectorSets(knowledge),
    wordingVectorSet(),
    ...templateVectorSets(),
    englishVectorSet(entryCorpus(knowledge.guides)),
  ];
}
