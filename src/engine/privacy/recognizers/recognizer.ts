import type { PersonalDataType, PersonalSpan } from '../span.js';

/** Finds one kind of value in normalised text. Every repetition in a pattern is bounded or anchored: time is linear. */
export type Recognizer = (text: string) => PersonalSpan[];

export interface Surroundings {
  before: string;
  after: string;
}

const CONTEXT_CHARACTERS = 60;

export function surroundings(text: string, start: number, end: number): Surroundings {
  return {
    before: text.slice(Math.max(0, start - CONTEXT_CHARACTERS), start),
    after: text.slice(end, end + CONTEXT_CHARACTERS),
  };
}

/** The value is the match, or its group `value`, which must then end the match. */
export function recognizer(
  type: PersonalDataType,
  pattern: RegExp,
  accept: (value: string, around: Surroundings) => boolean = () => true,
): Recognizer {
  return (text) => {
    const spans: PersonalSpan[] = [];
    for (const match of text.matchAll(pattern)) {
      const value = match.groups?.value ?? match[0];
      const end = match.index + match[0].length;
      const start = end - value.length;
      if (accept(value, surroundings(text, start, end))) spans.push({ start, end, type });
    }
    return spans;
  };
}

/**
 * A pattern for any of these `|`-separated words. Only Latin ones need a boundary: Chinese has no spaces, and Arabic
 * attaches its particles.
 */
export function anyWord(...lists: string[]): string {
  const latin = '[a-zà-öø-ÿ]';
  return `(?:(?<!${latin})|(?!${latin}))(?:${lists.join('|')})(?:(?<!${latin})|(?!${latin}))`;
}

export function digitsOf(value: string): string {
  return value.replace(/\D/g, '');
}
