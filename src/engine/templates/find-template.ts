import type { Language } from '../../contract/languages.js';
import type { Models } from '../models/models.js';
import { loadVectors } from '../models/stored-vectors.js';
import { similarities, type VectorMatrix } from '../models/vector-matrix.js';
import { searchTerms } from '../text/search-terms.js';
import { openTemplate } from './load-templates.js';
import { stripCourtesies } from './strip-courtesies.js';
import { type TemplateWording, wordingsIn, wordingVectorSet } from './template-wordings.js';

/** A request names its document early; what follows is about the company. */
const READ_CHARACTERS = 300;
const WORDS_WEIGHT = 0.4;
/** The encoder alone cannot reach it: a request must also share words with the document's wordings. */
const LEAST_SCORE = 1;
/** Over the next document, with or without a template. */
const LEAST_LEAD = 0.05;
/** A part of a request says less than the whole, so it must be clearer. */
const LEAST_LEAD_OF_PART = 0.2;
const MOST_PARTS = 6;

interface Index {
  language: Language;
  wordings: TemplateWording[];
  vectors: VectorMatrix;
  /** The documents whose wordings hold each term. */
  holders: Map<string, Set<string>>;
  documents: number;
}

export interface NearTemplate {
  /** Absent for a document that has no template. */
  id?: string;
  cosine: number;
  /** The share of the request's telling words that the document's wordings hold; 1 if it has the title word for word. */
  words: number;
  score: number;
}

const keyOf = ({ id, text }: TemplateWording): string => id ?? text;

const indexes = new Map<Language, Index>();

async function indexOf(models: Models, language: Language): Promise<Index> {
  let index = indexes.get(language);
  if (!index) {
    const wordings = wordingsIn(language);
    const holders = new Map<string, Set<string>>();
    for (const wording of wordings) {
      for (const term of searchTerms(wording.text, language)) {
        holders.set(term, (holders.get(term) ?? new Set<string>()).add(keyOf(wording)));
      }
    }
    const vectors = await loadVectors(models, wordingVectorSet(language));
    index = { language, wordings, vectors, holders, documents: new Set(wordings.map(keyOf)).size };
    indexes.set(language, index);
  }
  return index;
}

/** A word tells more the fewer documents are asked for with it. One that no wording has counts against them all. */
function shareWords({ language, holders, documents }: Index, text: string): (key: string) => number {
  const terms = [...new Set(searchTerms(text, language))].map((term) => holders.get(term) ?? new Set<string>());
  const weigh = (sets: Set<string>[]): number =>
    sets.reduce((sum, { size }) => sum + Math.log(documents / (size || Math.sqrt(documents))) ** 2, 0);
  return (key) => weigh(terms.filter((set) => set.has(key))) / (weigh(terms) || 1);
}

/** Every document that a request could mean, the likeliest first. */
async function rankDocuments(models: Models, request: string, language: Language): Promise<NearTemplate[]> {
  const text = request.slice(0, READ_CHARACTERS);
  const [vector = new Float32Array()] = await models.embed('multilingual', [text], { role: 'query' });
  const candidates = new Map<string, NearTemplate>();
  // English too, since people mix it in, and it lists the most documents without a template.
  for (const each of new Set<Language>([language, 'en'])) {
    const index = await indexOf(models, each);
    const [cosines, wordsOf] = [similarities(index.vectors, vector), shareWords(index, text)];
    const phraseOf = (words: string): string => ` ${searchTerms(words, each).join(' ')} `;
    const phrase = phraseOf(text);
    for (const [at, wording] of index.wordings.entries()) {
      const known = candidates.get(keyOf(wording));
      const cosine = Math.max(known?.cosine ?? 0, cosines[at] ?? 0);
      const isNamed = wording.isTitle && phrase.includes(phraseOf(wording.text));
      const words = isNamed ? 1 : Math.max(known?.words ?? 0, wordsOf(keyOf(wording)));
      candidates.set(keyOf(wording), { id: wording.id, cosine, words, score: cosine + WORDS_WEIGHT * words });
    }
  }
  return [...candidates.values()].sort((a, b) => b.score - a.score);
}

const leaderOf = ([best, next]: NearTemplate[], lead: number): NearTemplate | undefined =>
  best && best.score >= LEAST_SCORE && best.score - (next?.score ?? 0) >= lead ? best : undefined;

/** Greetings and thanks drown a request. It is then the first part with a word of any wording; a later one only adds. */
async function findAmidCourtesies(models: Models, text: string, language: Language): Promise<NearTemplate | undefined> {
  for (const { whole, bare } of stripCourtesies(text.slice(0, READ_CHARACTERS), language).slice(0, MOST_PARTS)) {
    const asks = (await rankDocuments(models, whole, language)).some(({ words }) => words > 0);
    if (asks) return leaderOf(await rankDocuments(models, bare, language), LEAST_LEAD_OF_PART);
  }
  return undefined;
}

/** The template that a request such as "Write me an access control policy" asks for; none rather than a wrong one. */
export async function findTemplate(
  models: Models,
  text: string,
  language: Language,
): Promise<{ id: string; title: string } | undefined> {
  const found =
    leaderOf(await rankDocuments(models, text, language), LEAST_LEAD) ??
    (await findAmidCourtesies(models, text, language));
  return found?.id ? { id: found.id, title: openTemplate(found.id, language).title } : undefined;
}
