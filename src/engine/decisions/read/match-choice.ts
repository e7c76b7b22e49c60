import { splitWords } from '../../text/phrase-index.js';

const wordsOf = (text: string): string =>
  splitWords(text)
    .map(({ folded }) => folded)
    .join(' ');

/** The value of the choice that a text repeats, whatever its case and punctuation. */
export function matchChoice(choices: ReadonlyMap<string, string>, text: string): string | undefined {
  const typed = wordsOf(text);
  return [...choices].find(([statement]) => wordsOf(statement) === typed)?.[1];
}

const MOST_OTHER_LETTERS = 40;

/** Short, and no question of its own. */
export const isShortReply = (text: string): boolean =>
  !/[?？؟]/.test(text) && text.replace(/\p{Script=Han}/gu, 'xxx').replace(/\P{L}/gu, '').length <= MOST_OTHER_LETTERS;
