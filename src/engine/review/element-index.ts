import type { Clause, ClauseElement } from '../knowledge/catalogue-schema.js';
import { searchTerms } from '../text/search-terms.js';
import { foldSentence, phrasingOf } from './phrasing.js';
import { type Reviewable, reviewableClauses } from './reviewable.js';

export interface Cue {
  stems: string[];
  /** From 0 to 1: how few other clauses use these words. */
  weight: number;
  /** For a cue that is mostly small words ("who we are"), whose stems alone would match anything. */
  phrase?: string;
}

export interface IndexedElement {
  clause: Clause;
  /** Positions among the catalogue's reviewable clauses, and among the clause's elements. */
  clauseAt: number;
  elementAt: number;
  cues: Cue[];
  /** The stems of its label and wording. */
  stems: Set<string>;
  /** Those and the stems of its cues. */
  vocabulary: Set<string>;
  /** The stems that its wording itself negates, as in "passwords are never shared". */
  forbidden: Set<string>;
}

export interface ElementIndex {
  clauses: Clause[];
  elements: IndexedElement[];
  /** Per clause, the stems of its title. */
  titles: string[][];
  /** From 0 for a stem that every clause uses to 1 for one that none does. */
  rarity(stem: string): number;
  /** The elements whose vocabulary holds a stem. */
  postings: Map<string, number[]>;
}

/** A small catalogue says little about which words are common, so it is counted as if it had this many more clauses. */
const PADDING = 20;
const FORBIDDEN_WORDS = 2;

function measureRarity(clauses: Clause[]): ElementIndex['rarity'] {
  const counts = new Map<string, number>();
  for (const { title, requirement, elements } of clauses) {
    const texts = [title, requirement, ...elements.flatMap(({ wording, cues }) => [wording, ...cues])];
    for (const stem of new Set(searchTerms(texts.join(' ')))) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  const size = clauses.length + PADDING;
  return (stem) => Math.log(size / (counts.get(stem) ?? 1)) / Math.log(size);
}

function readCue(text: string, rarity: ElementIndex['rarity']): Cue {
  const stems = [...new Set(searchTerms(text))];
  const words = foldSentence(text).split(/[ -]/);
  const weight = Math.min(1, 0.8 * stems.reduce((sum, stem) => sum + rarity(stem), 0));
  if (stems.length > 1 || words.length === 1) return { stems, weight };
  return { stems, weight: Math.max(weight, 0.7), phrase: words.join(' ') };
}

function forbiddenBy({ wording }: ClauseElement): Set<string> {
  const { negation, prohibition } = phrasingOf('en');
  const forbidden = foldSentence(wording.replace(/[[\]]/g, ''))
    .split(/[,;]/)
    .flatMap((part) => {
      const [marker] = [...part.matchAll(prohibition), ...part.matchAll(negation)];
      if (!marker) return [];
      const after = searchTerms(part.slice(marker.index + marker[0].length));
      // "X is prohibited" names it first.
      return after.length > 0 ? after.slice(0, FORBIDDEN_WORDS) : searchTerms(part);
    });
  return new Set(forbidden);
}

function build(catalogue: Reviewable): ElementIndex {
  const clauses = reviewableClauses(catalogue);
  const rarity = measureRarity(clauses);
  const elements = clauses.flatMap((clause, clauseAt) =>
    clause.elements.map((element, elementAt): IndexedElement => {
      const cues = element.cues.map((cue) => readCue(cue, rarity));
      const stems = new Set(searchTerms(`${element.label} ${element.wording}`));
      const vocabulary = new Set([...stems, ...cues.flatMap((cue) => cue.stems)]);
      return { clause, clauseAt, elementAt, cues, stems, vocabulary, forbidden: forbiddenBy(element) };
    }),
  );
  const postings = new Map<string, number[]>();
  for (const [at, { vocabulary }] of elements.entries()) {
    for (const stem of vocabulary) postings.set(stem, [...(postings.get(stem) ?? []), at]);
  }
  return { clauses, elements, titles: clauses.map(({ title }) => searchTerms(title)), rarity, postings };
}

const indexes = new WeakMap<Reviewable, ElementIndex>();

export function elementIndex(catalogue: Reviewable): ElementIndex {
  const index = indexes.get(catalogue) ?? build(catalogue);
  indexes.set(catalogue, index);
  return index;
}
