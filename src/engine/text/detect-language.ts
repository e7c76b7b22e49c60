import type { Language } from '../../contract/languages.js';
import { foldText } from './fold-text.js';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const COMMON_WORDS: [Language, Set<string>][] = [
  [
    'en',
    words('the of and to is are do does we what how which when who our must can for with have a an in under i my'),
  ],
  [
    'es',
    words(`el los las del y es son qué cómo cuál cuáles cuándo cuánto quién un una para con por en de la que se debe
      debemos tenemos datos según hay puedo nuestra nuestro hola`),
  ],
  [
    'fr',
    words(`le les des du et est sont quel quelle quels quelles comment quand qui un une pour avec dans en de la que nous
      doit devons faut données selon qu ce je notre au aux il bonjour`),
  ],
  [
    'pt',
    words(`o os as do da dos das e é são qual quais como quando quanto quem um uma para com por em de que se deve devemos
      temos dados não no na ao nossa nosso posso olá`),
  ],
  [
    'de',
    words(`der die das den dem des und ist sind was wie welche welcher wann wer ein eine einen für mit nach wir muss
      müssen daten nicht zu von bei ich unsere im hallo`),
  ],
];

/** Words that count for another language above, and so speak for these only where they are expected. */
const SHARED_WORDS: Partial<Record<Language, Set<string>>> = {
  es: words('a e o no'),
  fr: words('a se'),
  pt: words('a'),
  de: words('in an'),
};

const FOLDED = new Map(COMMON_WORDS.map(([language, common]) => [language, new Set([...common].map(foldText))]));

export function isCommonWord(folded: string, language: Language): boolean {
  return FOLDED.get(language)?.has(folded) ?? false;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/**
 * Tells our seven languages apart by script and by their commonest words; nothing when there is no sign.
 * A short question often fits two alike, and then the `expected` one wins. The judge's data is sorted by this function,
 * so it must not change without training. Typed messages go to `detectTypedLanguage`, which is right more often.
 */
export function detectLanguage(text: string, expected?: Language): Language | undefined {
  const sample = text.slice(0, 4000).toLowerCase();
  const latinWords = sample.match(/\p{Script=Latin}+/gu) ?? [];
  if (count(sample, /\p{Script=Han}/gu) > latinWords.length) return 'zh';
  if (count(sample, /\p{Script=Arabic}/gu) > latinWords.length * 2) return 'ar';

  let best: { language?: Language; hits: number } = { hits: 0 };
  for (const [language, common] of COMMON_WORDS) {
    const shared = language === expected ? SHARED_WORDS[language] : undefined;
    const hits = latinWords.filter((word) => common.has(word) || shared?.has(word)).length;
    if (hits > best.hits || (hits > 0 && hits === best.hits && language === expected)) best = { language, hits };
  }
  return best.language;
}
