import { frameworksOf, jurisdictionOf } from '../knowledge/places.js';
import type { DecisionQuery } from './query.js';
import { isLaw, type ParsedMessage } from './read/read-message.js';

type Scope = Pick<DecisionQuery, 'wording' | 'frameworks' | 'profile'> & { countries: readonly string[] };

/**
 * Those of `served` that a message is about, likeliest first. The first sign that says anything decides: a law's name, a
 * place, the frameworks in scope, the profile's countries. So it is empty, and never another law, for one that is not served.
 */
export function chooseLaws(served: readonly string[], message: ParsedMessage, scope: Scope): string[] | undefined {
  const { wording, frameworks, countries, profile } = scope;
  const inScope = frameworks.filter((id) => isLaw(wording.knowledge, id));
  const keep = (ids: readonly string[]): string[] => [...new Set(ids)].filter((id) => served.includes(id));
  if (message.namesLackingLaw) return [];
  if (message.laws.length > 0) return keep(message.laws);
  if (countries.length > 0) {
    const there = countries.flatMap(frameworksOf);
    return keep([...inScope.filter((id) => there.includes(id)), ...there]);
  }
  if (keep(inScope).length > 0) return keep(inScope);
  const homes = [...inScope.flatMap((id) => jurisdictionOf(id) ?? []), ...(profile?.countries ?? [])];
  // Nothing at all is known.
  return homes.length > 0 ? keep(homes.flatMap(frameworksOf)) : undefined;
}
