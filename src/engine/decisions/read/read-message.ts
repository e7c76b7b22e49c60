import type { Language } from '../../../contract/languages.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { findLackingLaws, findPlaces, type PlaceMention } from '../../knowledge/places.js';
import { indexPhrases } from '../../text/phrase-index.js';
import type { Span } from '../../text/span.js';
import { hasNegation } from './forms.js';
import { type Quantity, readQuantities } from './read-quantities.js';

/** What can be read from a message by rule. */
export interface ParsedMessage {
  /** With the names of frameworks blanked, since "EU AI Act" states no place and "NIS 2" no figure. */
  text: string;
  language: Language;
  /** The ids of the laws that it names. */
  laws: string[];
  namesLackingLaw: boolean;
  places: (PlaceMention & { isNegated: boolean })[];
  quantities: Quantity[];
}

const LONGEST_READ = 2000;
const CLAUSE_END = /[,;.!?，；。！？،؟]/;

export const replaceSpans = (text: string, spans: readonly (Span & { put: string })[]): string =>
  spans
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      ({ rest, edge }, { start, end, put }) =>
        end > edge ? { rest, edge } : { rest: rest.slice(0, start) + put + rest.slice(end), edge: start },
      { rest: text, edge: Infinity },
    ).rest;

/** The CSRD is a law, though its catalogue also holds the GRI's standards. */
export const isLaw = (knowledge: Knowledge, id: string): boolean =>
  id === 'esg' || knowledge.catalogue(id)?.kind === 'law';

const indexes = new WeakMap<Knowledge, ReturnType<typeof indexPhrases<string>>>();

function findNames(knowledge: Knowledge, text: string) {
  const index =
    indexes.get(knowledge) ??
    indexPhrases(
      knowledge.catalogues
        .filter(({ own, checklistFor }) => !own && !checklistFor)
        .flatMap(({ id, name, aliases }) =>
          [name, ...Object.values(aliases).flat()].map((alias) => [alias.toLowerCase(), id] as const),
        ),
    );
  indexes.set(knowledge, index);
  return index(text);
}

export function readMessage(knowledge: Knowledge, typed: string, language: Language): ParsedMessage {
  const start = typed.slice(0, LONGEST_READ).normalize('NFC').replaceAll('|', ' ');
  const names = findNames(knowledge, start);
  const text = replaceSpans(
    start,
    names.map((name) => ({ ...name, put: ' ' })),
  );
  const clauseAround = (place: Span): string =>
    `${text.slice(0, place.start).split(CLAUSE_END).at(-1)} ${text.slice(place.end).split(CLAUSE_END)[0]}`;
  return {
    text,
    language,
    laws: [...new Set(names.map(({ value }) => value))].filter((id) => isLaw(knowledge, id)),
    namesLackingLaw: findLackingLaws(start).some(
      ({ country, supplements, name }) => !supplements && (country || name === 'PDPA'),
    ),
    places: findPlaces(text).map((place) => ({ ...place, isNegated: hasNegation(clauseAround(place), language) })),
    quantities: readQuantities(text, language),
  };
}
