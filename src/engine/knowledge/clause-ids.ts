import { foldText } from '../text/fold-text.js';
import type { Catalogue, Clause } from './catalogue-schema.js';

export interface ClauseMention {
  /** As it was written. */
  text: string;
  parts: string[];
  start: number;
  end: number;
}

const PARAGRAPHS = String.raw`(?:\s?\((?:\d{1,2}|[a-z]{1,4})\))*`;
const ARTICLE_WORD = String.raw`(?:art(?:icles?|[íi]culos?|igos?|ikel|s)?\.?|(?:ال)?ماد[ةه])`;
const CLAUSE_WORD = String.raw`(?:clauses?|sections?|requirements?|req\.?|controls?|cl[áa]usula|§{1,2})`;
const UNIT_AFTER = String.raw`(?!\s?(?:%|percent|million|billion|hours?|days?|[kmg]b\b))`;

const CLAUSE_ID = new RegExp(
  [
    String.raw`${ARTICLE_WORD}\s?\d{1,3}[a-d]?(?![\da-z])${PARAGRAPHS}`,
    String.raw`第\s?\d{1,3}\s?条`,
    String.raw`annex\s(?:[ivx]{1,5}|a(?![.\s]?\d))\b`,
    String.raw`(?:govern|map|measure|manage)\s\d\.\d{1,2}`,
    String.raw`(?:gv|id|pr|de|rs|rc)\.[a-z]{2}(?:-\d{1,2})?\b`,
    String.raw`(?:${CLAUSE_WORD}\s?)?(?:a\.?|cc|pi|[cp])?\d{1,4}(?:\.\d{1,3}){1,3}(?!\d)${UNIT_AFTER}${PARAGRAPHS}`,
    String.raw`(?:(?:cc|pi)[1-9]|a\.\d{1,2})\b(?!\.\d)`,
    String.raw`${CLAUSE_WORD}\s?\d{1,3}(?!\d)${UNIT_AFTER}${PARAGRAPHS}`,
  ]
    .map((form) => `(?<![a-z0-9.$€£])${form}`)
    .join('|'),
  'giu',
);
const LEADING_WORD = new RegExp(`^(?:${ARTICLE_WORD}|${CLAUSE_WORD}|annex\\s(?=a$))`, 'iu');

/** An id as comparable parts: "Article 13(1)(a)" and "Art. 13(1)(a)" both give 13, 1, a. */
export function clauseParts(id: string): string[] {
  const parts = foldText(id.replace(LEADING_WORD, '')).match(/[a-z]+|\d+(?:[a-d](?![a-z]))?/g) ?? [];
  return parts.map((part) => part.replace(/^0+(?=\d)/, ''));
}

export function startsWithParts(parts: readonly string[], prefix: readonly string[]): boolean {
  return prefix.length > 0 && prefix.every((part, at) => parts[at] === part);
}

/** Everything in a text that is shaped like a clause id, whether or not such a clause exists. */
export function findClauseMentions(text: string): ClauseMention[] {
  return [...text.matchAll(CLAUSE_ID)].map(({ 0: found, index }) => ({
    text: found,
    parts: clauseParts(found),
    start: index,
    end: index + found.length,
  }));
}

const partsByClause = new WeakMap<Clause, string[]>();

export function partsOf(clause: Clause): string[] {
  const parts = partsByClause.get(clause) ?? clauseParts(clause.id);
  partsByClause.set(clause, parts);
  return parts;
}

/** The clause with this id; else those under it; else the nearest one above it. */
export function clausesAt({ clauses }: Catalogue, parts: readonly string[]): Clause[] {
  const under = clauses.filter((clause) => startsWithParts(partsOf(clause), parts));
  if (under.length > 0) return under.sort((a, b) => partsOf(a).length - partsOf(b).length);
  const above = clauses.filter((clause) => startsWithParts(parts, partsOf(clause)));
  return above.sort((a, b) => partsOf(b).length - partsOf(a).length).slice(0, 1);
}
