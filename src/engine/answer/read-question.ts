import type { Language } from '../../contract/languages.js';
import type { Catalogue } from '../knowledge/catalogue-schema.js';
import { type ClauseMention, clauseParts, findClauseMentions, partsOf } from '../knowledge/clause-ids.js';
import { findFrameworks } from '../knowledge/find-frameworks.js';
import { foldText } from '../text/fold-text.js';
import { searchTerms } from '../text/search-terms.js';
import { CUES, type Cue } from './question-cues.js';

/** What can be told from a question's words, before any search. */
export interface Reading {
  language: Language;
  named: Catalogue[];
  /** `owner` is the framework that is named right beside an id. */
  ids: (ClauseMention & { owner?: Catalogue })[];
  /** Frameworks that the question names although the asker limited it to another. */
  others?: Catalogue[];
  /** The question without the names of frameworks, which say where to look and would match every clause there. */
  subject: string;
  /** The words left once names, ids and the ways of asking are gone; none means that it has no topic of its own. */
  topic: string[];
  /** A standard that is named but that we have no catalogue for, such as "ISO 50001". */
  foreign?: string;
  has(cue: Cue): boolean;
}

const without = (text: string, spans: readonly { start: number; end: number }[]): string =>
  spans.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);

const LINKING_WORDS = /\b(?:under|in|per|for|according to|by|of|with)?\s*(?:the\s+)?$/;
const FILLER = new RegExp(
  (['filler', 'compare', 'map', 'list', 'greeting', 'thanks'] as const).map((cue) => CUES[cue].source).join('|'),
  'gu',
);

const catalogueIds = new WeakMap<Catalogue, Set<string>>();
const CODE = /(?<![\p{L}\p{N}.-])[a-z]{1,8}\d{0,2}[-.]\d{1,3}(?:[-.]\d{1,3})*(?:\(\d{1,2}\))?/gu;

/** Ids of a known shape, and codes such as "E1-6" or "AC-2" where a catalogue really has them. */
function findIds(catalogues: readonly Catalogue[], folded: string): ClauseMention[] {
  const isListed = (parts: string[]): boolean =>
    catalogues.some((catalogue) => {
      const ids = catalogueIds.get(catalogue) ?? new Set(catalogue.clauses.map((clause) => partsOf(clause).join()));
      catalogueIds.set(catalogue, ids);
      return ids.has(parts.join());
    });
  const shaped = findClauseMentions(folded);
  const codes = [...folded.matchAll(CODE)]
    .map(({ 0: text, index }) => ({ text, parts: clauseParts(text), start: index, end: index + text.length }))
    .filter(({ parts }) => isListed(parts));
  const overlapsCode = ({ start, end }: ClauseMention): boolean =>
    codes.some((code) => start < code.end && code.start < end);
  return [...codes, ...shaped.filter((mention) => !overlapsCode(mention))].sort((a, b) => a.start - b.start);
}

export function readQuestion(catalogues: readonly Catalogue[], text: string, language: Language): Reading {
  const folded = foldText(text);
  const mentions = findFrameworks(catalogues, folded);
  const spans = mentions.map(({ start, end }) => ({
    start: start - (LINKING_WORDS.exec(folded.slice(Math.max(0, start - 20), start))?.[0].length ?? 0),
    end,
  }));
  const rest = without(folded, spans).replace(/^[\s:,-]+/, '');
  const ids = findIds(catalogues, rest);
  const ownerOf = (id: string): Catalogue | undefined => {
    const at = folded.indexOf(id);
    const before = mentions.find(({ end }) => /^[\s,']{1,3}$/.test(folded.slice(end, at)));
    return (
      mentions.find(({ start }) => /^ (?:of|in|under)(?: the)? $/.test(folded.slice(at + id.length, start))) ?? before
    )?.catalogue;
  };
  const names = new RegExp(
    mentions.map(({ start, end }) => folded.slice(start, end).replace(/[^\p{L}\p{N}]/gu, '.')).join('|') || '$^',
    'giu',
  );

  return {
    language,
    named: [...new Set(mentions.map(({ catalogue }) => catalogue))],
    ids: ids.map((id) => ({ ...id, owner: ownerOf(id.text) })),
    // The multilingual model reads accents and case, so other languages keep them.
    subject: language === 'en' ? rest : text.replace(names, '').replace(/^[\s:：,，-]+/, ''),
    topic: searchTerms(without(rest, ids).replace(FILLER, ' '), language),
    foreign: /\biso(?:\/iec)?\s?\d{4,5}\b/.exec(rest)?.[0].toUpperCase(),
    has: (cue) => CUES[cue].test(rest),
  };
}
