import type { Knowledge } from '../../knowledge/knowledge.js';
import { managerOf } from '../../knowledge/managers.js';
import { findPlaces, frameworksOf } from '../../knowledge/places.js';
import type { QuestionToAnswer } from '../answer.js';
import type { QuestionReading } from '../reading/read-question.js';
import { LAWS } from './laws.js';

/** Which law and which standard a question is under, as far as anything says. */
export interface QuestionScope {
  /** The frameworks that the question names. Nothing outranks them. */
  named: string[];
  /** The countries that it names. They outrank all below. */
  countries: string[];
  /** The frameworks of the last answer. */
  conversation: string[];
  /** Where the asker is: the countries that the conversation named, the latest first, and then the profile's. */
  home: string[];
  /** What the profile lists, with the general laws of `home`. */
  organisation: string[];
  manager: string[];
}

const unique = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

export const generalLawsOf = (country: string): string[] =>
  frameworksOf(country).filter((id) => !LAWS.sectoral.includes(id));

export function readScope(
  knowledge: Knowledge,
  { history = [], profile, manager }: QuestionToAnswer,
  reading: QuestionReading,
): QuestionScope {
  const last = history.findLast(({ memo, citations }) => memo?.frameworks?.length || citations.length > 0);
  const said = history.toReversed().flatMap(({ memo }) => memo?.countries ?? []);
  const home = unique([...said, ...(profile?.countries ?? [])]);
  const held = (ids: readonly string[]): string[] => unique(ids).filter((id) => knowledge.catalogue(id));
  return {
    named: reading.named.map(({ id }) => id),
    countries: unique(findPlaces(reading.besideNames).map(({ country }) => country)),
    conversation: held(last?.memo?.frameworks ?? last?.citations.slice(0, 1).map(({ framework }) => framework) ?? []),
    home,
    organisation: held([
      ...said.flatMap(generalLawsOf),
      ...(profile?.frameworks ?? []),
      ...home.flatMap(generalLawsOf),
    ]),
    manager: manager ? managerOf(manager).sources : [],
  };
}

/** The frameworks in scope, the likeliest first. */
export function likelyFrameworks({ named, countries, conversation, organisation, manager }: QuestionScope): string[] {
  if (named.length > 0) return named;
  if (countries.length > 0) return unique([...countries.flatMap(generalLawsOf), ...countries.flatMap(frameworksOf)]);
  return unique([...conversation, ...organisation, ...manager]);
}
