import { z } from 'zod';
import { LANGUAGES, type Language } from '../../contract/languages.js';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';
import { foldText } from '../text/fold-text.js';

const SIGNS = [
  'aside',
  'contrast',
  'negation',
  'negator',
  'idiom',
  'prohibition',
  'waiver',
  'exception',
  'lapse',
  'guard',
  'plan',
  'futureHeading',
  'gapHeading',
  'following',
  'mention',
  'indexHeading',
  'instruction',
  'predicate',
  'reader',
] as const;
type Sign = (typeof SIGNS)[number];

/** Per sign of how a sentence is meant, a global pattern over folded text. Use `search`, `replace` or `matchAll`. */
export type Phrasing = Record<Sign, RegExp>;

const schema = z.record(
  z.enum(SIGNS),
  z.string().transform((lines) => lines.trim().split('\n')),
);
const loaded = new Map<Language, Phrasing>();

// Chinese has no spaces, and Arabic writes "and" and "so" as part of the next word.
const WORD_START = { zh: '', ar: '(?<!\\p{L})[وف]?', latin: '(?<![\\p{L}\\p{N}])' };
const WORD_END = '(?:(?<!\\p{L})|(?!\\p{L}))';

function load(language: Language): Phrasing {
  const signs = readContentFile(packagePath(`content/review/phrasing/${language}.yaml`), schema);
  const start = WORD_START[language === 'zh' || language === 'ar' ? language : 'latin'];
  const compile = (patterns: string[]): RegExp => {
    // Folding would turn a pattern's \S into \s, so only what lies outside ASCII is folded.
    const folded = patterns.map((pattern) => pattern.replace(/[^ -~]+/g, foldText).replaceAll('~', '\\p{L}*'));
    return new RegExp(`(?:${start}|(?=[,;]))(?:${folded.join('|')})${language === 'zh' ? '' : WORD_END}`, 'gu');
  };
  return Object.fromEntries(SIGNS.map((sign) => [sign, compile(signs[sign])])) as Phrasing;
}

export function phrasingOf(language: Language): Phrasing {
  const phrasing = loaded.get(language) ?? load(language);
  loaded.set(language, phrasing);
  return phrasing;
}

export function shows(folded: string, sign: RegExp): boolean {
  return folded.search(sign) >= 0;
}

/** Folded, on one line, and with the commas and semicolons of every script made alike. */
export function foldSentence(text: string): string {
  return foldText(text).replace(/\s+/g, ' ').replaceAll('،', ',').replaceAll('؛', ';');
}

/** Folded letter by letter, so that a match's offsets hold in the original too. */
export function foldInPlace(text: string): string {
  return text.replace(/[^ -~]/g, (letter) => foldSentence(letter).charAt(0) || ' ').toLowerCase();
}

/** Whether text addresses its reviewer instead of describing practice, in the document's language or in English. */
export function isInstruction(folded: string, language: Language): boolean {
  const candidates = LANGUAGES.filter((other) => other === language || other === 'en');
  return candidates.some((other) => shows(folded, phrasingOf(other).instruction));
}
