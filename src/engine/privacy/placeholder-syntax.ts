import { PERSONAL_DATA_TYPES } from './span.js';

/** Stands for text of the user's that merely looks like a placeholder, so that it is not restored as one. */
export const LOOKALIKE = 'LITERAL';

const OPENING_BRACKETS = '[<{【［⟦«';
const LABEL_TYPES: readonly string[] = [...PERSONAL_DATA_TYPES, LOOKALIKE];

const typeWith = (joint: string): string => LABEL_TYPES.map((type) => type.replaceAll('_', joint)).join('|');
const NUMBER = String.raw`[\d٠-٩]{1,7}(?:[a-z]{1,4})?`;
const JOINT = String.raw`(?:\\?_|[ -])?`;
const LABEL = ` ?(?:${typeWith(JOINT)})${JOINT}${NUMBER} ?`;
const OPEN = `[${OPENING_BRACKETS}]`;
const CLOSE = String.raw`[\]>}】］⟧»]`;
const BRACKETED = String.raw`\\\[${LABEL}\\\]|${OPEN}${LABEL}${CLOSE}`;
const BARE = String.raw`(?<![a-z\d])(?:${typeWith(String.raw`\\?_`)})\\?_${NUMBER}(?![a-z\d])`;

/** A label as we write it, or as a model may hand it back: in another case, other brackets or none, or escaped. */
export const PLACEHOLDER = new RegExp(`${BRACKETED}|${BARE}`, 'gi');

/** The same for every way of writing one label. */
export function labelKey(written: string): string {
  return written
    .replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - 0x660))
    .replace(/[^a-z\d]/gi, '')
    .toUpperCase();
}
