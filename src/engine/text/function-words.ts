import type { Language } from '../../contract/languages.js';
import { isCommonWord } from './detect-language.js';
import { foldText } from './fold-text.js';

const words = (list: string): Set<string> => new Set(foldText(list).split(/\s+/));

/** Beyond the few that tell a language apart. English has its stop words, and Chinese is matched by pairs of characters. */
const FUNCTION_WORDS: Partial<Record<Language, Set<string>>> = {
  es: words('al este esta estos estas sus nos sobre entre sin pero dónde puede podemos deben tiene nuestros nuestras'),
  fr: words('elle elles ils cet cette ces ses son nos leur leurs sur par pas sans mais quoi peut pouvons doivent'),
  pt: words(
    'aos nos nas pelo pela este esta seu sua seus suas sobre entre sem mas onde pode podem podemos devem nossos',
  ),
  de: words(
    'einer einem eines auf aus über unter ohne oder aber zum zur vom sich uns unser unseren kann können hat haben',
  ),
  ar: words(`ما ماذا متى كيف هل أين كم لماذا من في إلى على عن مع أن إن أو إذا هو هي هذا هذه ذلك التي الذي بموجب وفق وفقا
    حسب يجب ينبغي علينا لنا لدينا يمكن يمكننا نحتاج`),
};

/** Whether a folded word is part of how a question is put, and says nothing of its subject. */
export function isFunctionWord(folded: string, language: Language): boolean {
  return isCommonWord(folded, language) || (FUNCTION_WORDS[language]?.has(folded) ?? false);
}
