import type { Language } from '../../contract/languages.js';
import { indexPhrases } from '../text/phrase-index.js';
import type { Catalogue } from './catalogue-schema.js';
import { loadKnowledge } from './knowledge.js';
import { findPlaces, type PlaceMention } from './places/find-places.js';
import { placeLists } from './places/place-lists.js';

export { findPlaces, type PlaceMention };

export interface LackingLaw {
  /** Ours to show; it holds none of the user's words. */
  name: string;
  country?: string;
  /** For a national law that adds to one of our catalogues: that catalogue's id. */
  supplements?: string;
  start: number;
  end: number;
}

export const isInEea = (country: string): boolean => country === 'EU' || placeLists().eea.includes(country);

/** The ids of our catalogues of law that apply in a country or US state; empty where we have none. */
export function frameworksOf(country: string): string[] {
  const { laws } = placeLists();
  const places = isInEea(country) ? ['EU'] : [country, ...(country === 'US' ? ['US-CA'] : [country.slice(0, 2)])];
  return [...new Set(places.flatMap((place) => laws[place] ?? []))];
}

/** Whose law a catalogue is: a country, "EU" or "US-CA". A standard has none. */
export function jurisdictionOf(frameworkId: string): string | undefined {
  const law = loadKnowledge().catalogue(frameworkId)?.checklistFor?.framework ?? frameworkId;
  return Object.entries(placeLists().laws).find(([, ids]) => ids.includes(law))?.[0];
}

export function placeName(country: string, language: Language): string {
  const state = placeLists().states[country];
  if (state) return state[language] ?? state.en ?? country;
  return (/^[A-Z]{2}$/.test(country) && new Intl.DisplayNames(language, { type: 'region' }).of(country)) || country;
}

/** A year after "ISO" is no standard's number. */
const ISO_NUMBER = /(?<![a-z])iso(?:[\s/-]{0,2}(?:iec|cei|ts|tr|sae))?[\s-]?(?!(?:19|20)\d\d(?!\d))(\d{4,5})(?!\d)/gi;
/** How far apart "Saudi" and "PDPL" may be to make one name. */
const LONGEST_LINK = 8;

function buildIndexes() {
  const laws = Object.entries(placeLists().lacking);
  return {
    named: indexPhrases(laws.flatMap(([name, { also }]) => [name, ...also].map((phrase) => [phrase, name] as const))),
    shared: indexPhrases(laws.flatMap(([, { shares }]) => shares.map((phrase) => [phrase, phrase] as const))),
  };
}
let indexes: ReturnType<typeof buildIndexes> | undefined;

function findListedLaws(text: string): LackingLaw[] {
  indexes ??= buildIndexes();
  const { lacking } = placeLists();
  const law = (name: string, start: number, end: number): LackingLaw => {
    const { country, supplements } = lacking[name] ?? {};
    return { name, country, supplements, start, end };
  };
  const sharedNames = indexes.shared(text);
  const places = sharedNames.length > 0 ? findPlaces(text) : [];
  const ofNearestPlace = sharedNames.flatMap(({ value, start, end }) => {
    const gap = (place: PlaceMention): number => Math.max(place.start - end, start - place.end);
    const place = places.reduce<PlaceMention | undefined>((a, b) => (a && gap(a) <= gap(b) ? a : b), undefined);
    const [name] =
      Object.entries(lacking).find(([, { country, shares }]) => country === place?.country && shares.includes(value)) ??
      [];
    if (!place || !name) return [];
    return gap(place) > LONGEST_LINK
      ? law(name, start, end)
      : law(name, Math.min(start, place.start), Math.max(end, place.end));
  });
  const found = [
    ...ofNearestPlace,
    ...indexes.named(text).map(({ value, start, end }) => law(value, start, end)),
    ...[...text.matchAll(ISO_NUMBER)].map(({ 0: typed, 1: number, index }) =>
      law(`ISO ${number}`, index, index + typed.length),
    ),
  ].sort((a, b) => a.start - b.start || b.end - a.end);
  const kept: LackingLaw[] = [];
  for (const mention of found) if (mention.start >= (kept.at(-1)?.end ?? 0)) kept.push(mention);
  return kept;
}

/**
 * The well-known laws and standards that a text names and no catalogue holds, with offsets into the text as typed. Pass an
 * organisation's catalogues, so that one it has imported is not said to be lacking.
 */
export function findLackingLaws(
  text: string,
  catalogues: readonly Catalogue[] = loadKnowledge().catalogues,
): LackingLaw[] {
  const found = findListedLaws(text);
  if (found.length === 0) return found;
  const held = new Set(catalogues.flatMap(({ name }) => findListedLaws(name)).map(({ name }) => name));
  return found.filter(({ name }) => !held.has(name));
}
