import { foldText } from './fold-text.js';

export interface Word {
  typed: string;
  folded: string;
  start: number;
  end: number;
}

export interface PhraseMatch<Value> {
  value: Value;
  /** Positions in the list of words: the first of the phrase, and the first after it. */
  from: number;
  to: number;
  start: number;
  end: number;
}

const WORD = /\p{Script=Han}|\p{N}+|(?:(?!\p{Script=Han})[\p{L}\p{M}])+/gu;
/** Arabic joins "and", "so", "in", "like" and "for" to the front of a word, and "for" swallows the article's first letter. */
const ARABIC_PARTICLES: [RegExp, string][] = [
  [/^[وف]/, ''],
  [/^[وف]?[بكل]/, ''],
  [/^[وف]?لل/, 'ال'],
];
const BETWEEN_WORDS = /^[\s.'’/_-]{0,3}$/;

/** Runs of letters or of digits, with their offsets. Each Chinese character is one. */
export function splitWords(text: string): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: typed, index }) => ({
    typed,
    folded: foldText(typed),
    start: index,
    end: index + typed.length,
  }));
}

/**
 * Finds listed phrases as whole words, whatever their case, accents and spacing; the longest wins. A phrase that is listed
 * in capitals must be typed in capitals. Of two entries for one phrase, the later counts.
 */
export function indexPhrases<Value>(entries: Iterable<readonly [string, Value]>) {
  const phrases = new Map<string, { value: Value; capitals: boolean }>();
  const beginnings = new Set<string>();
  for (const [phrase, value] of entries) {
    let key = '';
    for (const { folded } of splitWords(phrase)) {
      key += `${folded} `;
      beginnings.add(key);
    }
    phrases.set(key, { value, capitals: /^[A-Z][A-Z .-]+$/.test(phrase) });
  }

  function longestAt(text: string, words: readonly Word[], from: number, first: Word): PhraseMatch<Value> | undefined {
    let found: PhraseMatch<Value> | undefined;
    const bare = ARABIC_PARTICLES.map(([particle, kept]) => first.folded.replace(particle, kept));
    for (const spelling of new Set([first.folded, ...bare])) {
      let [key, end] = [`${spelling} `, first.end];
      for (let to = from + 1; beginnings.has(key); to++) {
        const phrase = phrases.get(key);
        if (phrase && to > (found?.to ?? 0) && !(phrase.capitals && /[a-z]/.test(text.slice(first.start, end)))) {
          found = { value: phrase.value, from, to, start: first.start, end };
        }
        const next = words[to];
        if (!next || !BETWEEN_WORDS.test(text.slice(end, next.start))) break;
        [key, end] = [`${key}${next.folded} `, next.end];
      }
    }
    return found;
  }

  return (text: string, words: readonly Word[] = splitWords(text)): PhraseMatch<Value>[] => {
    const matches: PhraseMatch<Value>[] = [];
    for (const [at, word] of words.entries()) {
      const match = at >= (matches.at(-1)?.to ?? 0) && longestAt(text, words, at, word);
      if (match) matches.push(match);
    }
    return matches;
  };
}
