import type { Language } from '../../contract/languages.js';
import { readFigures } from '../evidence/figures/read-figures.js';
import type { Catalogue } from '../knowledge/catalogue-schema.js';
import { blankTypes, WORDING_BLANK } from '../knowledge/wording-blanks.js';
import { adviceFor } from '../review/translate-findings.js';
import { detectLanguage } from '../text/detect-language.js';
import { escapePattern } from '../text/escape-pattern.js';

interface Form {
  /** Captures what stands in each blank's place. */
  pattern: RegExp;
  /** How many of the blanks take an interval. A translation may reorder them, but has as many. */
  intervals: number;
}

const hasInterval = (text: string): boolean => readFigures(text).some(({ role }) => role === 'interval');

/** "Annually" and "every 3 months", but not "monthly phishing tests". */
function isOnlyInterval(text: string): boolean {
  const words = text.trim().split(' ');
  if (words.every(hasInterval)) return true;
  return hasInterval(text) && ![words.slice(1), words.slice(0, -1)].some((rest) => hasInterval(rest.join(' ')));
}

function formsOf(catalogue: Catalogue, language: Language): Form[] {
  const adviceOn = adviceFor(catalogue, language);
  return catalogue.clauses.flatMap(({ id, elements }) =>
    elements.flatMap(({ wording }, at) => {
      const types = blankTypes(wording);
      const intervals = types.filter((type) => type === 'interval').length;
      if (intervals === types.length) return [];
      const pieces = (adviceOn(id)?.elements[at]?.wording ?? wording).split(WORDING_BLANK);
      const source = pieces.map((piece, place) => (place % 2 === 0 ? escapePattern(piece) : '(.{1,60}?)')).join('');
      return { pattern: new RegExp(pieces[0] ? source : `^${source}`, 'i'), intervals };
    }),
  );
}

/**
 * Tells a sentence that we suggested, with an interval in a blank that takes none: "approved by annually". The judge
 * reads it as the rule that it nearly is.
 */
export function misfilledFinder(catalogue: Catalogue): (sentence: string) => boolean {
  const forms = new Map<Language, Form[]>();
  const formsIn = (language: Language): Form[] => {
    const found = forms.get(language) ?? formsOf(catalogue, language);
    forms.set(language, found);
    return found;
  };
  return (sentence) => {
    const text = sentence.replace(/\s+/g, ' ');
    if (!hasInterval(text)) return false;
    return [...new Set<Language>(['en', detectLanguage(text) ?? 'en'])]
      .flatMap(formsIn)
      .some(({ pattern, intervals }) => (pattern.exec(text)?.slice(1).filter(isOnlyInterval).length ?? 0) > intervals);
  };
}
