import { frameworksOf, placeName } from '../../knowledge/places.js';
import { clauseText } from '../../knowledge/translations.js';
import { questionOf, type WrittenEntry } from '../../matching/entries.js';
import { fittedWeights } from '../../matching/fitted-weights.js';
import { proposeEntries } from '../../matching/propose-entries.js';
import { escapeMarkdown } from '../../text/escape-markdown.js';
import type { Asked, Reply } from '../asked.js';
import type { Match } from '../clauses/reference.js';
import { type FoundClause, oneOfEachFamily } from '../clauses/search-clauses.js';
import { bestStatement } from '../compose/compose-from-clauses.js';
import { composeFromEntry } from '../compose/compose-from-entry.js';
import type { Item } from '../draft.js';
import { allows, type Found } from '../scope/find-in-scope.js';
import { findNationalAddition } from '../scope/find-national-addition.js';
import { isPrivacyLaw, lawOf } from '../scope/laws.js';
import type { Wording } from '../wording.js';

/** A related clause beside a direct answer must be likelier than one that is shown for want of anything better. */
const RELATED_CHANCE = 0.12;
const MOST_CITED = 3;
const MOST_OFFERED = 3;
/** From this chance, another law's entry answers as well, and nothing tells the two apart. */
const RIVAL_SHARE = 0.85;

/** What is said before an answer that is not under the asker's own law, or that leaves out a law which was named. */
function caveats({ wording, reading, scope }: Asked, { notUnder }: Found, entry: WrittenEntry): Item[] {
  const { knowledge, language, say } = wording;
  const law = lawOf(knowledge, entry);
  const name = (id = ''): string => escapeMarkdown(knowledge.catalogue(id)?.name ?? id);
  const under = name(law.framework);
  const left = reading.lacking.filter((each) => !law.lacking.includes(each.name)).map((each) => each.name);
  const lawless = scope.named.length === 0 ? scope.countries.filter((each) => frameworksOf(each).length === 0) : [];
  const [abroad] = isPrivacyLaw(law.framework) && law.isCrossBorder ? lawless : [];
  const country = notUnder && 'country' in notUnder ? notUnder.country : abroad;
  const places = law.jurisdiction ? [] : lawless.map((each) => placeName(each, language));
  return [
    ...(places.length > 0 ? [say('lacking.general', { places })] : []),
    ...(left.length > 0 ? [say('lacking.besides', { names: left })] : []),
    ...(notUnder && 'framework' in notUnder ? [say('lacking.ownLaw', { name: name(notUnder.framework), under })] : []),
    ...(country ? [say('lacking.ownCountry', { place: placeName(country, language), under })] : []),
  ];
}

/** The reply stays in the asker's language, so a clause that has no translation is only named. */
function listRelated(wording: Wording, match: Match): Item {
  const { clause } = match;
  const isTranslated = clauseText(clause, wording.language).language === wording.language;
  const text = isTranslated ? wording.brief(clause, bestStatement(match)) : wording.label(clause);
  return { heading: wording.t('headings.related'), text, cites: [clause], rank: 6 };
}

/** Questions near this one, each of which has an answer in the asker's language. */
async function suggestFollowUps(asked: Asked, answered: WrittenEntry): Promise<string[]> {
  const { engine, text, reading, understanding, wording } = asked;
  const isNear = (entry: WrittenEntry): boolean =>
    entry !== answered &&
    entry.subject === answered.subject &&
    entry.textIn(wording.language).language === wording.language &&
    allows(asked, entry);
  const near = await proposeEntries(
    engine,
    { text, language: reading.language, understanding, allows: isNear },
    MOST_OFFERED,
  );
  return near.map(({ entry }) => questionOf(entry, wording.language));
}

/** Where no law was meant and two answer alike well, the asker must choose. */
function askWhichLaw({ wording }: Asked, { candidates, isLawAssumed }: Found): Reply | undefined {
  const [best] = candidates;
  if (!isLawAssumed || !best) return undefined;
  const lawOfEntry = (entry: WrittenEntry): string => lawOf(wording.knowledge, entry).framework ?? '';
  const least = Math.max(fittedWeights().least.answer, RIVAL_SHARE * best.chance);
  const tied = candidates.filter(({ entry, chance }) => chance >= least && isPrivacyLaw(lawOfEntry(entry)));
  const rivals = tied.filter(
    ({ entry }, at) => tied.findIndex((each) => lawOfEntry(each.entry) === lawOfEntry(entry)) === at,
  );
  if (rivals.length < 2) return undefined;
  const choices = rivals.map(({ entry }) => questionOf(entry, wording.language));
  return { items: [wording.say('whichLaw')], fit: 'answer', choices };
}

export async function answerFromEntry(
  asked: Asked,
  found: Found,
  clauses: readonly FoundClause[],
): Promise<Reply | undefined> {
  const { wording, engine, scope } = asked;
  const { answer } = found;
  if (!answer) return undefined;
  const { entry } = answer;
  const choice = answer === found.candidates[0] ? askWhichLaw(asked, found) : undefined;
  if (choice) return choice;

  const before = caveats(asked, found, entry);
  // Under another law than the asker's, the entry's yes or no may not be theirs.
  const items = composeFromEntry(wording, { entry, lead: before.length > 0 ? undefined : answer.lead });
  const national = await findNationalAddition(asked, entry);
  const added = (national ? composeFromEntry(wording, { entry: national }) : []).filter(({ heading }) => !heading);
  const addition = {
    heading: wording.t('headings.national'),
    text: added.map(({ text }) => text).join(' '),
    cites: [],
    rank: 0,
  };
  if (national) items.push(addition);
  const cited = [...new Set(items.flatMap(({ cites }) => cites))];
  const { framework } = lawOf(engine.knowledge, entry);
  const frameworks = scope.named.length > 0 ? scope.named : [framework ?? cited[0]?.framework ?? []].flat();
  const bearing = clauses.filter(
    ({ chance, clause }) => chance >= RELATED_CHANCE && frameworks.includes(clause.framework),
  );
  const related = oneOfEachFamily(bearing, cited).slice(0, Math.max(0, MOST_CITED - cited.length));
  const isStated = !('guide' in entry.written) && !entry.written.practice && !entry.written.unconfirmed;
  const written = isStated ? entry.textIn('en').answer : undefined;

  return {
    items: [...before, ...items, ...related.map((match) => listRelated(wording, match))],
    fit: 'answer',
    followUps: await suggestFollowUps(asked, entry),
    memo: { entry: entry.key, frameworks, subject: questionOf(entry, asked.reading.language) },
    forModel:
      before.length === 0 && !national && (isStated || 'guide' in entry.written)
        ? cited.map((clause, at) => ({ clause, answer: at === 0 ? written : undefined }))
        : undefined,
  };
}
