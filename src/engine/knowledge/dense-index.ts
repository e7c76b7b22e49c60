import { ENCODER, type EncoderName } from '../models/model-manifest.js';
import type { Models } from '../models/models.js';
import { loadVectors, type VectorSet } from '../models/stored-vectors.js';
import { createMatrix, packVector, type VectorMatrix } from '../models/vector-matrix.js';
import type { Corpus, SearchableText } from './corpus.js';
import { perCorpus } from './per-corpus.js';
import { scanRows } from './scan-rows.js';
import { entryVectorSets } from './search-vector-sets.js';

export interface DenseIndex {
  /** A question's cosine with the mean of everything each entry says: steadier than any one sentence, and cheap. */
  wholes(question: Float32Array): Float32Array;
  /** Its cosines with one entry's statements and questions. */
  parts(question: Float32Array, entry: number): { statements: Float32Array; questions: Float32Array };
}

type Range = [start: number, end: number];

function ranges(counts: number[]): Range[] {
  let end = 0;
  return counts.map((count) => {
    end += count;
    return [end - count, end];
  });
}

function addRows(sum: Float32Array, { rows, scales }: VectorMatrix, [start, end]: Range): void {
  for (let row = start, at = start * sum.length; row < end; row++) {
    const scale = scales[row] as number;
    for (let i = 0; i < sum.length; i++, at++) sum[i] = (sum[i] as number) + (rows[at] as number) * scale;
  }
}

function build(entries: readonly SearchableText[], statements: VectorMatrix, questions: VectorMatrix): DenseIndex {
  const statementRanges = ranges(entries.map((entry) => entry.statements.length));
  const questionRanges = ranges(entries.map((entry) => entry.questions.length));
  const wholes = createMatrix(
    statementRanges.map((range, entry) => {
      const sum = new Float32Array(ENCODER.width);
      addRows(sum, statements, range);
      addRows(sum, questions, questionRanges[entry] as Range);
      return packVector(sum);
    }),
  );
  return {
    wholes: (question) => scanRows(wholes, question),
    parts: (question, entry) => ({
      statements: scanRows(statements, question, ...(statementRanges[entry] as Range)),
      questions: scanRows(questions, question, ...(questionRanges[entry] as Range)),
    }),
  };
}

const remember = perCorpus<Promise<DenseIndex>>();

export function denseIndex(models: Models, corpus: Corpus<unknown>, model: EncoderName): Promise<DenseIndex> {
  return remember(corpus, model, async () => {
    const load = (set: VectorSet) => (corpus.own ? corpus.own.loadVectors(set) : loadVectors(models, set));
    const { statements, questions } = entryVectorSets(corpus.name, corpus.entries, model);
    return build(corpus.entries, await load(statements), await load(questions));
  });
}
