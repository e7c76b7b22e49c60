import type { PersonalSpan } from './span.js';

export interface NormalisedText {
  text: string;
  /** The same span in the text as it was given. */
  locate(span: PersonalSpan): PersonalSpan;
}

/** Format characters (zero-width, direction marks), variation selectors, and Arabic's stretch and vowel marks. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u0640\u064b-\u0652]/u;
/** A character as an address, JSON or XML escapes it. */
const ESCAPE = String.raw`%(?:40|2[0BbEe])|(?:%[C-Ec-e][\dA-Fa-f])(?:%[89ABab][\dA-Fa-f]){1,2}|\\u[\dA-Fa-f]{4}|&#\d{2,5};`;
const UNUSUAL = new RegExp(String.raw`${ESCAPE}|\P{M}\p{M}{1,4}|[^\0-\x7f]`, 'gu');
const PLAIN = /^[\0-\x7f]*$/;
const HAS_ESCAPE = new RegExp(ESCAPE);
const DIGIT_ZEROS = [0x660, 0x6f0, 0x966];

function unescaped(found: string): string {
  if (!HAS_ESCAPE.test(found)) return found;
  if (found.startsWith('%')) return Buffer.from(found.replaceAll('%', ''), 'hex').toString();
  return String.fromCharCode(found.startsWith('&') ? Number(found.slice(2, -1)) : Number.parseInt(found.slice(2), 16));
}

function plainForm(character: string): string {
  if (INVISIBLE.test(character)) return '';
  const code = character.codePointAt(0) ?? 0;
  const zero = DIGIT_ZEROS.find((first) => code >= first && code <= first + 9);
  if (zero) return String(code - zero);
  if (/[\u2010-\u2013\u2212]/.test(character)) return '-';
  if (character === '’') return "'";
  if (character === '\u066b') return '.';
  // A footnote mark must not become a digit of the number before it, nor "º" a letter of the word.
  return /[\p{No}ºª]/u.test(character) ? character : character.normalize('NFKC');
}

/** Gives digits, spaces, dashes, escapes and full-width forms their plain shape, and drops what cannot be seen. */
export function normaliseText(original: string): NormalisedText {
  if (PLAIN.test(original) && !HAS_ESCAPE.test(original)) return { text: original, locate: (span) => span };
  const starts: number[] = [];
  const ends: number[] = [];
  const forms = new Map<string, string>();
  let read = 0;
  const keepUntil = (end: number): void => {
    for (; read < end; read++) {
      starts.push(read);
      ends.push(read + 1);
    }
  };
  const text = original.replace(UNUSUAL, (found: string, index: number) => {
    const form = forms.get(found) ?? Array.from(unescaped(found), plainForm).join('').normalize('NFC');
    forms.set(found, form);
    keepUntil(index);
    read += found.length;
    for (let unit = 0; unit < form.length; unit++) {
      starts.push(index);
      ends.push(read);
    }
    return form;
  });
  keepUntil(original.length);
  return { text, locate: ({ start, end, type }) => ({ start: starts[start] ?? 0, end: ends[end - 1] ?? 0, type }) };
}

/** Equal for two spellings that differ only in case, accents, spacing, punctuation or the script of their digits. */
export function comparable(value: string): string {
  return normaliseText(value)
    .text.normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
