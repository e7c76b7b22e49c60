import { frameworksOf, isInEea } from '../../knowledge/places.js';
import { leadOf, questionOf, type WrittenEntry } from '../../matching/entries.js';
import { fittedWeights } from '../../matching/fitted-weights.js';
import { type Candidate, findOffered, matchEntries } from '../../matching/match-entries.js';
import { understandMessage } from '../../matching/understand-message.js';
import type { Asked } from '../asked.js';
import { type EntryLaw, familyOf, isPrivacyLaw, LAWS, lawOf } from './laws.js';
import { generalLawsOf } from './read-scope.js';

export interface Found {
  answer?: Pick<Candidate, 'entry' | 'lead'>;
  /** All that was read and may be offered, the likeliest first. */
  candidates: Candidate[];
  /** Countries whose law is asked for, and which we lack. */
  lackingIn?: string[];
  /** The answer is under another law than the asker's own, which this names: a catalogue's id, or else a country. */
  notUnder?: { framework: string } | { country: string };
  /** Nothing said which privacy law is meant. */
  isLawAssumed?: boolean;
}

/** Most follow-ups mean little by themselves, and then something always seems to answer them. */
const SURE_WITHOUT_CONTEXT = 0.85;

export const answering = ([best]: readonly Candidate[]): Candidate | undefined =>
  best && best.chance >= fittedWeights().least.answer ? best : undefined;

const concernsAny = (law: EntryLaw, frameworks: readonly string[]): boolean =>
  frameworks.some((id) => [id, ...(LAWS.companions[id] ?? [])].some((each) => law.concerns.has(each)));

const isWithin = (country: string, jurisdiction: string): boolean =>
  jurisdiction === 'EU' ? isInEea(country) : country.startsWith(jurisdiction) || jurisdiction.startsWith(country);

/** Whether an entry may answer, by the laws and places that the question itself names. */
export function allows({ engine, scope, reading, question }: Asked, entry: WrittenEntry): boolean {
  const law = lawOf(engine.knowledge, entry);
  const { named, countries, home } = scope;
  const lacking = reading.lacking.filter(({ supplements }) => !supplements);
  if (reading.lacking.some(({ name }) => law.lacking.includes(name))) return true;
  if (lacking.length > 0 && named.length === 0) return false;
  const where = [...countries, ...reading.lacking.flatMap(({ country }) => country ?? [])];
  if (law.isNational && !(where.length > 0 ? where : home).includes(law.jurisdiction ?? '')) return false;
  if (named.length > 0) return concernsAny(law, named) || (law.concerns.size === 0 && !question.framework);
  const { jurisdiction } = law;
  if (!jurisdiction || countries.length === 0 || law.isCrossBorder) return true;
  return countries.some((country) => isWithin(country, jurisdiction) || law.places.includes(country));
}

/** A follow-up shares most of its words with the question before it, and wants anything but that answer again. */
const repeats = ({ before, reading }: Asked, entry: WrittenEntry): boolean =>
  before === questionOf(entry, reading.language);

/** Asks the question again with a framework's name before it, as someone who meant that one would. */
export async function matchUnder(asked: Asked, framework: string, text: string = asked.text): Promise<Candidate[]> {
  const { engine, reading } = asked;
  const named = `${engine.knowledge.catalogue(framework)?.name}: ${text}`;
  return matchEntries(engine, {
    text: named,
    language: reading.language,
    understanding: await understandMessage(engine.models, named),
    allows(entry) {
      const law = lawOf(engine.knowledge, entry);
      return law.framework === framework && !law.isNational && !repeats(asked, entry);
    },
  });
}

/** The framework of the same family that the conversation, the organisation or the manager would rather hear of. */
function preferredTo({ scope }: Asked, framework: string | undefined): string | undefined {
  const family = familyOf(framework);
  const lists = [scope.conversation, scope.organisation, isPrivacyLaw(framework) ? [] : scope.manager];
  const kin = lists.map((list) => list.filter((id) => family.includes(id))).find((list) => list.length > 0);
  return kin?.includes(framework ?? '') ? framework : kin?.[0];
}

async function findForCountries(asked: Asked, allowed: Candidate[]): Promise<Found> {
  const { engine, scope, text, reading, understanding } = asked;
  const lawOfEntry = ({ entry }: Candidate): EntryLaw => lawOf(engine.knowledge, entry);
  const own = scope.countries.flatMap(generalLawsOf).find(isPrivacyLaw);
  const best = answering(allowed);
  const law = best && lawOfEntry(best);
  const isSectoral = LAWS.sectoral.includes(law?.framework ?? '');
  if (law?.jurisdiction && !isSectoral) return { answer: best, candidates: allowed };

  // Whether the question is one of law shows in what would answer it if no country were named.
  const [free] = await matchEntries(engine, { text, language: reading.language, understanding, allows: () => true });
  const isBarredLaw = free && !allows(asked, free.entry) && free.chance > (best?.chance ?? 0);
  const isLawless = scope.countries.every((country) => generalLawsOf(country).length === 0);
  if (!best && isLawless && free && lawOfEntry(free).jurisdiction)
    return { candidates: [], lackingIn: scope.countries };
  if (!isBarredLaw) return { answer: best, candidates: allowed };
  const isPrivacy = isPrivacyLaw(lawOfEntry(free).framework) || lawOfEntry(free).isNational;
  if (own && isPrivacy) {
    const under = await matchUnder(asked, own);
    return { answer: answering(under), candidates: under };
  }
  const isServed =
    best && isSectoral && scope.countries.some((each) => frameworksOf(each).includes(law?.framework ?? ''));
  return isServed && !isPrivacy
    ? { answer: best, candidates: allowed }
    : { candidates: [], lackingIn: scope.countries };
}

async function findByLaw(asked: Asked): Promise<Found> {
  const { engine, scope, text, typed, reading, understanding } = asked;
  const { language } = reading;
  const candidates = await matchEntries(engine, {
    text,
    language,
    understanding,
    allows: (entry) => allows(asked, entry) && !repeats(asked, entry),
  });
  const offered = findOffered(engine, typed, language);
  const isOffered = offered && (!asked.question.framework || allows(asked, offered));
  const answer = isOffered ? { entry: offered, lead: leadOf(offered) } : answering(candidates);
  if (scope.named.length > 0 || reading.lacking.length > 0) return { answer, candidates };
  if (scope.countries.length > 0) return isOffered ? { answer, candidates } : findForCountries(asked, candidates);

  const nearest = answer?.entry ?? candidates[0]?.entry;
  const framework = nearest && lawOf(engine.knowledge, nearest).framework;
  const preferred = preferredTo(asked, framework);
  const isPrivacy = isPrivacyLaw(framework);
  if (!preferred) {
    const [country] = isPrivacy ? scope.home : [];
    return { answer, candidates, notUnder: country ? { country } : undefined, isLawAssumed: isPrivacy && !country };
  }
  if (preferred === framework) return { answer, candidates };
  const under = await matchUnder(asked, preferred);
  if (answering(under)) return { answer: answering(under), candidates: under };
  if (!answer) return { candidates: isPrivacy ? under : candidates };
  return { answer, candidates, notUnder: isPrivacy ? { framework: preferred } : undefined };
}

/** The entry that answers a question under the right law, or why none does. */
export async function findInScope(asked: Asked): Promise<Found> {
  const found = await findByLaw(asked);
  const [framework] = asked.scope.conversation;
  if (found.answer || found.lackingIn || !asked.before || !framework || asked.scope.named.length > 0) return found;
  // "And what about logging?" keeps only the framework of the question before it.
  const under = await matchUnder(asked, framework, asked.typed);
  if ((under[0]?.chance ?? 0) >= SURE_WITHOUT_CONTEXT) return { answer: under[0], candidates: under };
  return found;
}
