import type { Language } from '../../../contract/languages.js';
import type { Catalogue } from '../../knowledge/catalogue-schema.js';
import { type ClauseMention, clauseParts, clausesAt, findClauseMentions, partsOf } from '../../knowledge/clause-ids.js';
import { type FrameworkMention, findFrameworks } from '../../knowledge/find-frameworks.js';
import { findLackingLaws, type LackingLaw } from '../../knowledge/places.js';
import { foldText } from '../../text/fold-text.js';
import { searchTerms } from '../../text/search-terms.js';
import { writeOutIds } from './write-out-ids.js';

/** What can be told from a question's words, before any search. */
export interface QuestionReading {
  language: Language;
  named: Catalogue[];
  /** `owner` is the framework that is named right beside an id. */
  ids: (ClauseMention & { owner?: Catalogue })[];
  /** The number of the chapter of a law that is asked for. */
  chapter?: number;
  /** Frameworks that the question names although the asker limited it to another. */
  others?: Catalogue[];
  /** The question without the names of frameworks, which say where to look and would match every clause there. */
  subject: string;
  /** The words left once names, ids and the commonest words are gone; none means that it has no topic of its own. */
  topic: string[];
  /** As typed, without the names of frameworks, some of which hold a place's. */
  besideNames: string;
  /** Laws and standards that are named, and that we have no catalogue for. */
  lacking: LackingLaw[];
}

const without = (text: string, spans: readonly { start: number; end: number }[]): string =>
  spans.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);

const LINKING_WORDS = /\b(?:under|in|per|for|according to|by|of|with)?\s*(?:the\s+)?$/;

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

/** Where a name ends, short of its last word if that begins an id, as in "COSO-3" and "45 CFR 164.312". */
function endOfName(folded: string, { catalogue, start, end }: FrameworkMention): number {
  const lastWord = /[a-z0-9]*$/.exec(folded.slice(start, end))?.[0] ?? '';
  const number = /^[-.]\d+/.exec(folded.slice(end, end + 8))?.[0];
  return number && clausesAt(catalogue, clauseParts(lastWord + number)).length > 0 ? end - lastWord.length : end;
}

function withoutNames(folded: string, mentions: readonly FrameworkMention[]): string {
  const spans = mentions.map((mention) => {
    const { start } = mention;
    const link = LINKING_WORDS.exec(folded.slice(Math.max(0, start - 20), start))?.[0] ?? '';
    const end = endOfName(folded, mention);
    return { start: end < mention.end ? start : start - link.length, end };
  });
  return without(folded, spans).replace(/^[\s:,-]+/, '');
}

const CHAPTER = /\bchapter (\d{1,2})\b/;

/** `asksForClause` lets a bare number after a law's name be an article. */
export function readQuestion(
  catalogues: readonly Catalogue[],
  asTyped: string,
  language: Language,
  asksForClause: boolean,
): QuestionReading {
  const lacking = findLackingLaws(asTyped, catalogues);
  // The "PDPL" of "Saudi PDPL" is not the one that we hold.
  const text = without(asTyped, lacking);
  const typed = foldText(text);
  const topicOf = (words: string): string[] => searchTerms(words.replace(CHAPTER, ' '), language);
  const besideNumbers = withoutNames(typed, findFrameworks(catalogues, typed)).replace(/\d+/g, ' ');
  const folded = writeOutIds(catalogues, typed, asksForClause || topicOf(besideNumbers).length === 0);
  const mentions = findFrameworks(catalogues, folded);
  const rest = withoutNames(folded, mentions);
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
    besideNames: text.replace(names, ' '),
    named: [...new Set(mentions.map(({ catalogue }) => catalogue))],
    ids: ids.map((id) => ({ ...id, owner: ownerOf(id.text) })),
    // The multilingual model reads accents and case, so other languages keep them.
    subject: language === 'en' ? rest : text.replace(names, '').replace(/^[\s:：,，-]+/, ''),
    topic: topicOf(without(rest, ids)),
    chapter: Number(CHAPTER.exec(rest)?.[1]) || undefined,
    lacking,
  };
}
