import { escapePattern } from '../text/escape-pattern.js';
import type { Span } from '../text/span.js';
import { normaliseText } from './normalise-text.js';
import { rangesOf } from './span.js';

const EDGE = String.raw`(?!\p{Script=Han})[\p{L}\p{N}]`;
const AT_EDGE = new RegExp(EDGE, 'u');
/** Arabic writes "and", "for", "with" and the like as the first letter of the next word. */
const ARABIC_START = String.raw`(?<=(?:^|\P{L})[وف]?[بلك]?)`;
/** Longer alternations are slow to compile. */
const TERMS_PER_PATTERN = 200;

function patternFor(term: string): string {
  const body = escapePattern(term).replace(/\s+/g, String.raw`\s{1,4}`);
  const start = /^\p{Script=Arabic}/u.test(term) ? ARABIC_START : String.raw`(?<![\p{Lu}\p{Ll}\d])`;
  const end = /\p{Script=Arabic}$/u.test(term) ? String.raw`(?!\p{L})` : String.raw`(?![\p{Lu}\p{Ll}\d])`;
  return (AT_EDGE.test(term.charAt(0)) ? start : '') + body + (AT_EDGE.test(term.slice(-1)) ? end : '');
}

/** Where these terms stand as whole words in normalised text, whatever their case. Longer terms come first. */
export function findTerms(text: string, terms: readonly string[]): Span[] {
  const folded = text.toLowerCase();
  const present = [...new Set(terms.map((term) => normaliseText(term).text.trim()))]
    .filter((term) => term && folded.includes(term.toLowerCase().split(/\s/)[0] ?? ''))
    .sort((a, b) => b.length - a.length);
  const ranges: Span[][] = [];
  for (let at = 0; at < present.length; at += TERMS_PER_PATTERN) {
    const source = present
      .slice(at, at + TERMS_PER_PATTERN)
      .map(patternFor)
      .join('|');
    ranges.push(rangesOf(text, new RegExp(source, 'giu')));
  }
  return ranges.flat();
}
