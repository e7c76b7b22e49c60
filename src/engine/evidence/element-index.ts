import type { Language } from '../../contract/languages.js';
import type { Clause, ClauseElement } from '../knowledge/catalogue-schema.js';
import { clauseAdvice, clauseText } from '../knowledge/translations.js';
import { searchTerms } from '../text/search-terms.js';
import { readLimits } from './figures/compare-figures.js';
import type { Claim } from './judge-claim.js';
import { type Reviewable, reviewableClauses } from './reviewable.js';

export interface IndexedElement {
  clause: Clause;
  element: ClauseElement;
  /** Positions among the catalogue's reviewable clauses, and among the clause's elements. */
  clauseAt: number;
  elementAt: number;
  claim: Claim;
}

/** Per word: the elements that use it, and how much it says about each. */
type Postings = Map<string, [element: number, weight: number][]>;

export interface ElementIndex {
  elements: IndexedElement[];
  postings(language: Language): Postings;
}

/** The label names the core of an element. An imported duty is its own label. */
function claimOf({ label, wording, limit = '', accepted = '' }: ClauseElement): Claim {
  const sentence = wording.replace(/[[\]]/g, '');
  const text = label === wording ? sentence : `${label}. ${sentence}`;
  return { text, limits: readLimits(limit), accepted: readLimits(accepted) };
}

/** A document in another language is matched on the element's translation, and on shared words such as "VPN". */
function vocabularyOf({ clause, element, elementAt }: IndexedElement, language: Language): Set<string> {
  const english = [clause.title, element.label, element.wording, ...element.cues];
  const translated = clauseAdvice(clause, language).elements[elementAt];
  const local = [clauseText(clause, language).title, translated?.label, translated?.wording];
  return new Set(searchTerms([...english, ...local].join('\n'), language));
}

/** Inverse document frequency, scaled so that each element's words make a unit vector. */
function buildPostings(elements: readonly IndexedElement[], language: Language): Postings {
  const vocabularies = elements.map((element) => [...vocabularyOf(element, language)]);
  const users = new Map<string, number>();
  for (const term of vocabularies.flat()) users.set(term, (users.get(term) ?? 0) + 1);
  const rarity = (term: string): number => Math.log(1 + elements.length / (users.get(term) ?? 1));
  const postings: Postings = new Map([...users.keys()].map((term) => [term, []]));
  for (const [at, terms] of vocabularies.entries()) {
    const length = Math.hypot(...terms.map(rarity));
    for (const term of terms) postings.get(term)?.push([at, rarity(term) / length]);
  }
  return postings;
}

function build(catalogue: Reviewable): ElementIndex {
  const elements = reviewableClauses(catalogue).flatMap((clause, clauseAt) =>
    clause.elements.map((element, elementAt) => ({ clause, element, clauseAt, elementAt, claim: claimOf(element) })),
  );
  const built = new Map<Language, Postings>();
  return {
    elements,
    postings(language) {
      if (!built.has(language)) built.set(language, buildPostings(elements, language));
      return built.get(language) as Postings;
    },
  };
}

const indexes = new WeakMap<Reviewable, ElementIndex>();

export function elementIndex(catalogue: Reviewable): ElementIndex {
  const index = indexes.get(catalogue) ?? build(catalogue);
  indexes.set(catalogue, index);
  return index;
}
