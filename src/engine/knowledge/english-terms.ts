import type { Language } from '../../contract/languages.js';
import { searchTerms } from '../text/search-terms.js';
import { type Glossary, glossaryOf } from './glossary.js';

/** The meaningful words of a text in order, each as the English stems that it may stand for. */
export type EnglishTerms = string[][];

/** German compounds its words, Arabic prefixes them and Chinese does not part them. */
const MATCHED_INSIDE_WORDS: Language[] = ['de', 'ar', 'zh'];
/** Shorter words that the glossary lacks are mostly articles and prepositions. */
const SHORTEST_LOANWORD = 3;
const LATIN_WORD = /[a-z0-9]+/y;

function lookUp(glossary: Glossary, text: string, at: number): { stems: string[]; end: number } | undefined {
  for (const { pattern, stems } of glossary.get(text.charAt(at)) ?? []) {
    pattern.lastIndex = at;
    if (pattern.test(text)) return { stems, end: pattern.lastIndex };
  }
  return undefined;
}

/** With `keepUnknown`, a word that the glossary lacks stands for itself, as "VPN", "firewall" and "72" do. */
export function englishTerms(folded: string, language: Language, keepUnknown = true): EnglishTerms {
  if (language === 'en') return searchTerms(folded).map((stem) => [stem]);
  const glossary = glossaryOf(language);
  const text = folded.replaceAll('-', ' ');
  const terms: EnglishTerms = [];
  for (let at = 0; at < text.length; ) {
    const startsWord = !/[a-z0-9]/.test(text.charAt(at - 1));
    const found = startsWord || MATCHED_INSIDE_WORDS.includes(language) ? lookUp(glossary, text, at) : undefined;
    if (found) terms.push(found.stems);
    else if (startsWord && keepUnknown) {
      LATIN_WORD.lastIndex = at;
      const word = LATIN_WORD.exec(text)?.[0] ?? '';
      if (word.length >= SHORTEST_LOANWORD || /\d/.test(word)) terms.push(searchTerms(word));
    }
    at = found?.end ?? at + 1;
  }
  return terms;
}
