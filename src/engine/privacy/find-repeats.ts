import { findTerms } from './find-terms.js';
import { normaliseText } from './normalise-text.js';
import { PERSONAL_DATA_TYPES, type PersonalSpan } from './span.js';

export interface KnownValue {
  type: string;
  value: string;
}

const NAME_WORD = /^\p{Lu}[\p{L}'-]{2,}$/u;
const PARTICLE = /^(?:van|von|der|den|del|las|los|dos|das|bin|ibn|the|and)$/i;
/** Bounds the work on a text that is one long list of people. */
const MOST_VALUES = 2000;

/** Anything shorter turns up by chance. */
const isDistinct = (value: string): boolean => value.length >= (/\p{Script=Han}/u.test(value) ? 2 : 3);

/**
 * Further mentions of values that were found once, here or earlier in the conversation, and of the words of full
 * names. One word of a name must be capitalised and not be an ordinary word of this text, as "will" and "mark" are.
 */
export function findRepeats(text: string, known: readonly KnownValue[]): PersonalSpan[] {
  const lowerCaseWords = new Set(text.match(/(?<![\p{L}@._/-])\p{Ll}{3,30}(?![\p{L}@_]|\.\p{L})/gu));
  const isName = (found: string): boolean =>
    /\s/.test(found) ||
    !/[\p{Lu}\p{Ll}]/u.test(found) ||
    (/^\p{Lu}/u.test(found) && !lowerCaseWords.has(found.toLowerCase()));

  return PERSONAL_DATA_TYPES.flatMap((type) => {
    const ofType = new Set(known.filter((entry) => entry.type === type).map(({ value }) => value));
    const values = [...ofType]
      .slice(-MOST_VALUES)
      .map((value) => normaliseText(value).text)
      .filter(isDistinct);
    if (values.length === 0) return [];
    const words = type === 'PERSON' ? values.flatMap((name) => name.split(/\s+/)) : [];
    const parts = words.filter((word) => NAME_WORD.test(word) && !PARTICLE.test(word));
    return findTerms(text, [...values, ...parts])
      .filter(({ start, end }) => type !== 'PERSON' || isName(text.slice(start, end)))
      .map((range) => ({ ...range, type }));
  });
}
