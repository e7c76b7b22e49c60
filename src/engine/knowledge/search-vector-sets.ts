import { ENCODER_NAMES, type EncoderName } from '../models/model-manifest.js';
import type { VectorSet } from '../models/stored-vectors.js';
import { type Corpus, catalogueCorpus, type SearchableText } from './corpus.js';
import type { Knowledge } from './knowledge.js';

/** A statute's paragraph can run for pages; its opening says what it is about, and word matching reads the rest. */
const ENCODED_CHARACTERS = 800;

export function entryVectorSets(
  name: string,
  entries: readonly SearchableText[],
  model: EncoderName,
): Record<'statements' | 'questions', VectorSet> {
  return {
    statements: {
      name: `${name}.statements`,
      model,
      role: 'passage',
      texts: entries.flatMap((e) => e.statements.map((text) => text.slice(0, ENCODED_CHARACTERS))),
    },
    questions: { name: `${name}.questions`, model, role: 'query', texts: entries.flatMap((e) => e.questions) },
  };
}

export function corporaOf({ catalogues }: Knowledge): Corpus<unknown>[] {
  return catalogues.map(catalogueCorpus);
}

export function searchVectorSets(knowledge: Knowledge): VectorSet[] {
  return corporaOf(knowledge).flatMap(({ name, entries }) =>
    ENCODER_NAMES.flatMap((model) => Object.values(entryVectorSets(name, entries, model))),
  );
}
