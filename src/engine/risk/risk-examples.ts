import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { MODEL_SOURCES } from '../models/model-manifest.js';
import { packagePath } from '../package-path.js';
import { QUESTION_REASONS, type QuestionReason } from './find-reasons.js';

export interface LabelledQuestion {
  question: string;
  /** Null for a routine question. */
  reason: QuestionReason | null;
}

export function readLabelledQuestions(path = 'content/risk/examples.jsonl'): LabelledQuestion[] {
  const lines = readFileSync(packagePath(path), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** Changes whenever the head must be fitted again. */
export function digestExamples(): Buffer {
  const { revision, featureLayers } = MODEL_SOURCES.multilingual;
  const inputs = [revision, featureLayers?.at(-1), QUESTION_REASONS, readLabelledQuestions()];
  return createHash('sha256').update(JSON.stringify(inputs)).digest();
}
