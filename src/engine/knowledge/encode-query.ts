import type { Language } from '../../contract/languages.js';
import type { EncoderName } from '../models/model-manifest.js';
import type { Models } from '../models/models.js';
import { foldText } from '../text/fold-text.js';
import { isFunctionWord } from '../text/function-words.js';
import { searchTerms } from '../text/search-terms.js';
import { englishTerms } from './english-terms.js';

/** A question ready for any number of searches. A vector is absent when its model does not know the language. */
export interface Query {
  language: Language;
  terms: string[];
  /** For a question in another language: the English stems that the glossary gives for its words. */
  englishTerms: string[];
  vectors: Partial<Record<EncoderName, Float32Array>>;
}

/** Function words are left out, or the French "des" would be looked for in "de-identified". */
function readWords(text: string, language: Language): Pick<Query, 'terms' | 'englishTerms'> {
  if (language === 'en') return { terms: searchTerms(text), englishTerms: [] };
  const folded = foldText(text);
  const dropped = (folded.match(/\p{L}+/gu) ?? []).filter((word) => isFunctionWord(word, language));
  const meaningful = folded.replace(/\p{L}+ ?/gu, (word) => (dropped.includes(word.trim()) ? '' : word));
  // In Latin script the glossary's phrases hold function words, so there they go after the look-up.
  const translated = englishTerms(language === 'ar' ? meaningful : folded, language);
  const strays = searchTerms(dropped.join(' '));
  return {
    terms: searchTerms(meaningful, language),
    englishTerms: translated.filter((stems) => stems.some((stem) => !strays.includes(stem))).flat(),
  };
}

export async function encodeQuery(models: Models, text: string, language: Language): Promise<Query> {
  const embed = async (model: EncoderName): Promise<Float32Array | undefined> =>
    (await models.embed(model, [text], { role: 'query' }))[0];
  // English first: the written answers are ranked by it, which then goes on while the other is encoded.
  const [english, multilingual] = await Promise.all([
    language === 'en' ? embed('english') : undefined,
    embed('multilingual'),
  ]);
  return { language, ...readWords(text, language), vectors: { multilingual, english } };
}
