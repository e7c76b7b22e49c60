import { LANGUAGES, type Language } from '../../contract/languages.js';
import { countWords } from '../documents/classify-text.js';
import { detectLanguage } from '../text/detect-language.js';
import { foldSentence, phrasingOf } from './phrasing.js';

const SAMPLES = 10;
const SAMPLE_LENGTH = 400;
/** Below this many words the commonest ones are too few to tell apart the languages in Latin script. */
const ENOUGH_WORDS = 20;

const isLatin = (language: Language): boolean => language !== 'zh' && language !== 'ar';

function countSigns(folded: string, language: Language): number {
  const { predicate, negator, plan, exception } = phrasingOf(language);
  return [predicate, negator, plan, exception].reduce((sum, sign) => sum + (folded.match(sign)?.length ?? 0), 0);
}

/** Samples the whole text, since a cover page or a disclaimer may be in another language. */
export function languageOfDocument(text: string): Language {
  const step = Math.max(SAMPLE_LENGTH, Math.ceil(text.length / SAMPLES));
  const sample = Array.from({ length: SAMPLES }, (_, at) => text.slice(at * step, at * step + SAMPLE_LENGTH)).join('');
  const detected = detectLanguage(sample) ?? 'en';
  if (!isLatin(detected) || countWords(sample) >= ENOUGH_WORDS) return detected;
  const votes = (language: Language): number =>
    countSigns(foldSentence(sample), language) + (language === detected ? 0.5 : 0);
  return LANGUAGES.filter(isLatin).sort((a, b) => votes(b) - votes(a))[0] ?? detected;
}

/** Many policies give each paragraph in English and in one other language. */
export function languageOfBlock(line: string, usual: Language): Language {
  const detected = detectLanguage(line);
  if (!detected || detected === usual) return usual;
  if (!isLatin(detected)) return detected;
  if (!isLatin(usual)) return /[\p{Script=Han}\p{Script=Arabic}]/u.test(line) ? usual : detected;
  const folded = foldSentence(line);
  const isPairedWithEnglish = detected === 'en' || usual === 'en';
  return isPairedWithEnglish && countSigns(folded, detected) > countSigns(folded, usual) + 1 ? detected : usual;
}
