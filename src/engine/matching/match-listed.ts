import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Language } from '../../contract/languages.js';
import type { Models } from '../models/models.js';
import { createMatrix, packVector, similarities } from '../models/vector-matrix.js';
import { readEntry } from './read-entry.js';

export interface Listed {
  questions: readonly string[];
  answer: string;
}

export interface ListedQuery {
  text: string;
  vector: Float32Array;
  language: Language;
  /** The question is known to be about the list's subject, so coming near one of its items is enough. */
  isOnSubject?: boolean;
}

const READ = 3;
/** With one of an item's questions: from `near` the matcher decides, and from `alone` the cosine does without it. */
const COSINES = { near: 0.5, alone: 0.8, same: 0.93 };

/** A short answer such as a name gives the matcher little to go by, so beside a high cosine only this much doubt counts. */
const SURELY_NOT = -1;

const vectors = new LRUCache<string, Int8Array>({ max: 20_000 });

async function vectorOf(models: Models, question: string): Promise<Int8Array> {
  const key = createHash('sha256').update(question).digest('base64');
  const vector = vectors.get(key) ?? packVector((await models.encodeMessage(question)).vector);
  vectors.set(key, vector);
  return vector;
}

/** The same two models, for a short list whose items have no learnt vectors: the FAQ, or an organisation's own answers. */
export async function matchListed<Item extends Listed>(
  models: Models,
  { text, vector, language, isOnSubject }: ListedQuery,
  items: readonly Item[],
): Promise<Item | undefined> {
  const wordings = items.flatMap((item) => item.questions.map((question) => ({ item, question })));
  const rows: Int8Array[] = [];
  for (const { question } of wordings) rows.push(await vectorOf(models, question));
  const cosines = similarities(createMatrix(rows), vector);
  const nearest = wordings
    .map((wording, at) => ({ ...wording, cosine: cosines[at] as number }))
    .filter(({ cosine }) => cosine >= COSINES.near)
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, READ);
  for (const { cosine, item, question } of nearest) {
    if (isOnSubject || cosine >= (language === 'en' ? COSINES.same : COSINES.alone)) return item;
    if (language !== 'en') continue;
    const { odds } = await readEntry(models, text, { question, answer: item.answer });
    if (odds > (cosine >= COSINES.alone ? SURELY_NOT : 0)) return item;
  }
  return undefined;
}
