import { LANGUAGES, type Language } from '../../contract/languages.js';
import { detectLanguage } from './detect-language.js';

/** Enough for `eld`, which reads about 350 bytes. */
const SAMPLE_CHARACTERS = 1000;
/** "DORA", "SaaS" and "A.5.15" are the same in every language. Chinese around one, with no space, stays. */
const CODE = /\d|\p{Lu}\p{L}*\p{Lu}/u;
/** A capitalised one may be a name in any language, as in "Müller contract". */
const ACCENTED_WORD = /(?<!\p{L})(?=\p{Ll})\p{L}*(?![a-z])(?=\p{Ll})\p{Script=Latin}/u;
/** The lead in `eld`'s score that overrules the expected language, where an accent or a common word agrees with it. */
const LEAD_WITH_SIGN = 0.06;
/** By its letter groups alone, `eld` takes "max sentence bribery act" for French. */
const LEAD_WITHOUT_SIGN = 0.15;
const WORDS_WITHOUT_SIGN = 5;

/** The smallest database takes about 30 MB, so it is loaded on first need. */
async function scoreLanguages(text: string): Promise<Partial<Record<Language, number>>> {
  const { eld } = await import('eld/extrasmall');
  return eld.detect(text).getScores();
}

/** The language of a message that someone typed. Where it is short or unclear, the `expected` one wins. */
export async function detectTypedLanguage(text: string, expected: Language = 'en'): Promise<Language> {
  const prose = text
    .slice(0, SAMPLE_CHARACTERS)
    .normalize('NFC')
    .split(/\s+/)
    .map((word) => (CODE.test(word) ? word.replace(/[\p{Script=Latin}\d]/gu, '') : word))
    .join(' ');
  const words = prose.match(/\p{Script=Latin}+/gu)?.length ?? 0;
  // A message in capitals is all codes.
  const byWords = detectLanguage(words > 0 ? prose : text, expected);
  if (byWords === 'zh' || byWords === 'ar') return byWords;

  // An accent speaks against English, but not against the others.
  const hasForeignAccent = expected === 'en' && ACCENTED_WORD.test(prose);
  const leadNeeded = (language: Language): number => {
    // The common words have already spoken for another language, so `eld` has only to say which.
    if (byWords && byWords !== expected) return 0;
    if (hasForeignAccent || detectLanguage(prose, language) === language) return words >= 2 ? LEAD_WITH_SIGN : Infinity;
    return !byWords && words >= WORDS_WITHOUT_SIGN ? LEAD_WITHOUT_SIGN : Infinity;
  };
  const presumed = byWords ?? expected;
  if (LANGUAGES.every((language) => language === presumed || leadNeeded(language) === Infinity)) return presumed;

  const scores = await scoreLanguages(prose);
  const leadOf = (language: Language): number => (scores[language] ?? 0) - (scores[presumed] ?? 0);
  const best = LANGUAGES.reduce((a, b) => (leadOf(b) > leadOf(a) ? b : a), presumed);
  return leadOf(best) > leadNeeded(best) ? best : presumed;
}
