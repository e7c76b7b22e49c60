import type { Span } from '../text/span.js';

export const PERSONAL_DATA_TYPES = [
  'PERSON',
  'ADDRESS',
  'EMAIL',
  'PHONE',
  'DATE_OF_BIRTH',
  'CARD',
  'IBAN',
  'BANK_ACCOUNT',
  'IP',
  'NATIONAL_ID',
  'PASSPORT',
  'DRIVING_LICENCE',
  'HEALTH_ID',
  'ID_NUMBER',
  'SECRET',
  'TERM',
] as const;
export type PersonalDataType = (typeof PERSONAL_DATA_TYPES)[number];

export interface PersonalSpan extends Span {
  type: PersonalDataType;
}

export function rangesOf(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

/** Replaces sorted spans that do not overlap. `between` rewrites the text around them. */
export function replaceSpans(
  text: string,
  spans: readonly PersonalSpan[],
  replace: (value: string, type: PersonalDataType) => string,
  between: (gap: string) => string = (gap) => gap,
): string {
  let result = '';
  let at = 0;
  for (const { start, end, type } of spans) {
    result += between(text.slice(at, start)) + replace(text.slice(start, end), type);
    at = end;
  }
  return result + between(text.slice(at));
}
