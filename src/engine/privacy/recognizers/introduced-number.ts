import type { PersonalDataType, PersonalSpan } from '../span.js';
import { INTRODUCING_WORDS } from './introducing-words.js';
import { isAmount, isDate, isReference } from './number-shapes.js';
import { anyWord, digitsOf, type Recognizer, surroundings } from './recognizer.js';

const CUES = INTRODUCING_WORDS.map(([type, words]) => ({ type, pattern: new RegExp(anyWord(...words), 'giu') }));
const LINK = anyWord(
  'numbers?|num|no|nr|n|id|card|is|was|reads|at|on|n[úu]mero|es|el|al|de|est|le|au|[ée]|o|nummer|lautet|ist',
  '号码?|是|为|رقم|هو|هي|السفر|سفر\\p{L}{0,2}|القيادة|الوطنية',
);
/** Nothing but "number is" and the like stands between the word and the value. */
const DIRECT = new RegExp(`^\\p{Script=Arabic}{0,2}(?:[\\s:#=°º.,"'(-]|${LINK}){0,16}$`, 'iu');
const SENTENCE_END = /[\p{L}\d]{4}[.!?]\s|[。!?؟;]|\n.*\p{L}/su;
const CLAUSE_ID =
  /^[A-Z]{0,2}\.?\d{1,3}(?:\.\d{1,3}){1,2}$|^\d{1,2}(?:\.\d{1,2}){3}$|^(?:ISO|IEC|SP|CVE|RFC|AES|SHA|RSA|FIPS)/i;
const REACH = 45;

const PART = String.raw`[A-Za-z]{0,6}\d[A-Za-z\d]{0,24}`;
const VALUE = new RegExp(
  String.raw`(?<![A-Za-z\d])(?:\+|\((?=\d{2,4}\))|(?!ID|NO|NR|DL|SS|RG)[A-Z]{1,3}[ -](?=\d))?${PART}(?:(?:[./-]|\) ?| \(?(?=\d))${PART}){0,20}(?:-[A-Z]{1,2}\b| [A-Z]\b(?![ '][a-z]))?`,
);

function valueAfter(text: string, from: number, type: PersonalDataType): PersonalSpan | undefined {
  const match = VALUE.exec(text.slice(from, from + REACH + 60));
  if (!match || match.index > REACH) return undefined;
  const { 0: value, index } = match;
  const between = text.slice(from, from + index);
  const direct = DIRECT.test(between);
  const digits = digitsOf(value).length;
  const shortest = type === 'PHONE' || !direct ? 7 : /[A-Z]/.test(value) && value.length >= 8 ? 3 : 5;
  if (digits < shortest || (!direct && SENTENCE_END.test(between))) return undefined;

  const [start, end] = [from + index, from + index + value.length];
  const around = surroundings(text, start, end);
  const isSubject = CLAUSE_ID.test(value) || isDate(value) || isReference(around) || /^\d{4}\/\d{1,4}$/.test(value);
  const isCount = isAmount(value, around) || (!direct && /000$/.test(value));
  return isSubject || isCount ? undefined : { start, end, type };
}

/** A number that is introduced as someone's is masked whatever its layout or check digit. The nearest word names it. */
export const findIntroducedNumbers: Recognizer = (text) => {
  const cues = CUES.flatMap(({ type, pattern }) =>
    Array.from(text.matchAll(pattern), ({ 0: word, index }) => ({ type, end: index + word.length })),
  );
  return cues.sort((a, b) => b.end - a.end).flatMap(({ type, end }) => valueAfter(text, end, type) ?? []);
};
