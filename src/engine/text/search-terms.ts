import { stemmer } from 'stemmer';
import type { Language } from '../../contract/languages.js';
import { isCommonWord } from './detect-language.js';
import { foldText } from './fold-text.js';

const STOP_WORDS = new Set(
  `a about according all also am an and any are as at be been being but by can could did do does doing for from get got
  had has have having he her him his how i if in into is it its me must my need of on or our ours please say says shall
  she should so some such tell than that the their them then there these they this those to under us was we were what
  when where whether which while who whom why will with would you your`.split(/\s+/),
);

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
const stems = new Map<string, string>();
const REMEMBERED_STEMS = 50_000;

/** The catalogues are in British English and many users are not. */
function stem(word: string): string {
  let found = stems.get(word);
  if (found === undefined) {
    const american = word
      .replace(/(?<=\p{L}{3})([iy])s(?=(e|es|ed|er|ers|ing|ation|ations|ational)$)/u, '$1z')
      .replace(/(?<=\p{L}{3})our(?=(s|al|ed)?$)/u, 'or')
      .replace(/^programme/, 'program')
      .replace(/(?<=cent)re(?=s?$)/, 'er')
      .replace(/(?<=lice|defe|offe)nce/, 'nse');
    found = stemmer(american);
    if (stems.size < REMEMBERED_STEMS) stems.set(word, found);
  }
  return found;
}

function splitChinese(run: string): string[] {
  if (!/\p{Script=Han}/u.test(run)) return [run];
  // Node copies the whole input for each segment, so an unbroken run of a few pages would fill the memory.
  const pieces = run.match(/.{1,200}/gu) ?? [];
  return pieces.flatMap((piece) => Array.from(segmenter.segment(piece), ({ segment }) => segment));
}

/**
 * A word's beginning stands for its family. Snowball's stemmers find the written answers about as often, and less often
 * in German, whose compounds they do not split. They have no Chinese, and the matcher's weights were fitted on these terms.
 */
function roughStems(word: string): string[] {
  if (/\p{Script=Han}/u.test(word))
    return word.length < 2 ? [word] : Array.from(word.slice(1), (_, at) => word.slice(at, at + 2));
  if (/\p{Script=Arabic}/u.test(word)) {
    const bare = word
      .replace(/^(?:[وف]?[بك]?ال|[وف]?لل|و)(?=.{3})/, '')
      .replace(/(?<=.{3})(?:ات|ون|ين|يه|ها|هم|نا|ه|ي)$/, '');
    return bare.length < 3 ? [] : [bare];
  }
  if (word.length < 3) return [];
  // German joins its nouns, and the last one carries the meaning.
  const singular = word.replace(/(?<=.{4})(?:es|en|s|e)$/, '');
  return singular.length > 11 ? [singular.slice(0, 6), `-${singular.slice(-7)}`] : [singular.slice(0, 6)];
}

/** The words of a text that carry meaning, folded and stemmed, in order. */
export function searchTerms(text: string, language: Language = 'en'): string[] {
  const runs = foldText(text).match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];
  if (language !== 'en') return runs.filter((word) => !isCommonWord(word, language)).flatMap(roughStems);
  const words = runs.flatMap(splitChinese);
  return words.filter((word) => !STOP_WORDS.has(word) && !/^[a-z]$/.test(word)).map(stem);
}
