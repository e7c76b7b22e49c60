import { frameworksOf, isInEea } from '../../knowledge/places.js';
import type { Models } from '../../models/models.js';
import type { DecisionQuery } from '../query.js';
import { writeRange } from '../ranges.js';
import { chooseOption, type KindCosines, measureKinds } from '../read/read-kinds.js';
import { type ParsedMessage, replaceSpans } from '../read/read-message.js';
import { isQuantity, rangeOf } from '../read/read-quantities.js';
import { readReply } from './read-reply.js';
import type { Fact } from './table.js';
import type { Setting } from './word-facts.js';

export interface KnownFact {
  value: string;
  source: 'said' | 'profile' | 'assumed';
}

/** Kept in place of a value when something casts doubt on the usual one, so that it is asked and never assumed. */
export const IN_DOUBT = '?';

const liesIn = (place: string, country: string): boolean =>
  place === 'EU' ? isInEea(country) : country === place || country.startsWith(`${place}-`);

function readPlace({ place, everyPlace, otherwise }: Fact, countries: readonly string[]): string | undefined {
  if (!place || countries.length === 0) return undefined;
  if (countries[everyPlace ? 'every' : 'some']((country) => liesIn(place, country))) return 'yes';
  return otherwise === 'yes' ? IN_DOUBT : undefined;
}

/** The message without what was read by rule, which would only blur its meaning. */
function meaningOf({ text, places, quantities }: ParsedMessage, group: string, law: string): string {
  const cuts = quantities.filter(({ name }) => name && name !== 'other').map((quantity) => ({ ...quantity, put: '|' }));
  // The wordings of `reach` know two places: one under the law, and one that is not.
  const standIn = (country: string): string => (frameworksOf(country).includes(law) ? ' Europe ' : ' Canada ');
  const renamed = places.map((place) => ({ ...place, put: group === 'reach' ? standIn(place.country) : ' ' }));
  return replaceSpans(text, group === 'listing' ? cuts : [...cuts, ...renamed]);
}

async function readFacts(
  models: Models,
  { table, law }: Setting,
  message: ParsedMessage,
): Promise<Record<string, string | undefined>> {
  const measured = new Map<string, KindCosines>();
  const found: Record<string, string | undefined> = {};
  for (const [id, fact] of Object.entries(table.facts)) {
    const { reads, place, options } = fact;
    if (isQuantity(id)) {
      const range = rangeOf(id, message.quantities);
      found[id] = range && writeRange(range);
    } else if (place) {
      const isDenied = message.places.some(({ country, isNegated }) => isNegated && liesIn(place, country));
      found[id] = isDenied
        ? IN_DOUBT
        : readPlace(
            fact,
            message.places.map(({ country }) => country),
          );
    } else if (reads) {
      const likeness =
        measured.get(reads) ?? (await measureKinds(models, reads, meaningOf(message, reads, law), message.language));
      measured.set(reads, likeness);
      const option = chooseOption(likeness, options);
      found[id] = option && isPlaced(fact, option, message, law) ? option : undefined;
    }
  }
  return found;
}

/** The encoder barely tells one place from another, so an option that rests on one needs it to be named. */
function isPlaced({ placed }: Fact, option: string, { places }: ParsedMessage, law: string): boolean {
  return !placed.includes(option) || places.some(({ country }) => frameworksOf(country).includes(law));
}

function fromProfile(id: string, fact: Fact, law: string, profile: DecisionQuery['profile']): string | undefined {
  if (!profile) return undefined;
  const { employees, countries, sector } = profile;
  if (id === 'employees') return employees === undefined ? undefined : writeRange({ min: employees, max: employees });
  if (fact.place) return readPlace(fact, fact.everyPlace ? countries.slice(0, 1) : countries);
  if (fact.fromProfileCountries && countries.flatMap(frameworksOf).includes(law)) return fact.fromProfileCountries;
  return sector && fact.sectors[sector];
}

/** From the message, then the conversation, then the profile, then the table's own assumptions. */
export async function gatherFacts(
  models: Models,
  setting: Setting,
  message: ParsedMessage,
  query: DecisionQuery,
): Promise<Map<string, KnownFact>> {
  const { table, law } = setting;
  const { earlier, profile, text } = query;
  const asked = earlier?.table === table.id ? String(earlier.facts.asked ?? '') : '';
  const reply = asked ? readReply(setting, asked, text) : undefined;
  // A clicked choice is our own wording, and says nothing more. Typed figures may come several at once.
  const more =
    reply && !isQuantity(asked)
      ? {}
      : await readFacts(models, setting, reply ? { ...message, text: '', places: [] } : message);
  const read = reply ? { ...more, [asked]: reply } : more;

  const facts = new Map<string, KnownFact>();
  for (const [id, fact] of Object.entries(table.facts)) {
    const isCarried = isQuantity(id) || (earlier?.table === table.id && earlier.facts.law === law);
    const said = read[id] ?? (isCarried ? earlier?.facts[id]?.toString() : undefined);
    const profiled = fromProfile(id, fact, law, profile);
    if (said) facts.set(id, { value: said, source: 'said' });
    else if (profiled) facts.set(id, { value: profiled, source: 'profile' });
    else if (fact.otherwise) facts.set(id, { value: fact.otherwise, source: 'assumed' });
  }
  return facts;
}
