import { judgeClaim } from '../../evidence/judge-claim.js';
import type { Catalogue } from '../../knowledge/catalogue-schema.js';
import { frameworksOf, jurisdictionOf, placeName } from '../../knowledge/places.js';
import { questionOf } from '../../matching/entries.js';
import { fittedWeights } from '../../matching/fitted-weights.js';
import type { Candidate } from '../../matching/match-entries.js';
import { escapeMarkdown } from '../../text/escape-markdown.js';
import type { Asked, Reply } from '../asked.js';
import { type ClauseSearch, type FoundClause, oneOfEachFamily, searchClauses } from '../clauses/search-clauses.js';
import { bestStatement, composeFromClauses, listMatches } from '../compose/compose-from-clauses.js';
import { type Found, findInScope } from '../scope/find-in-scope.js';
import { isPrivacyLaw, lawOf } from '../scope/laws.js';
import { likelyFrameworks } from '../scope/read-scope.js';
import { answerFromEntry } from './answer-from-entry.js';
import { availableNames } from './make-conversation.js';

/** A question is offered to click from this chance of answering. */
const OFFERED_CHANCE = 0.06;
/** Once one clause bears on the question, the next need only this chance. */
const FURTHER_CHANCE = 0.02;
/** Where nothing answers, this chance of being off the subject is enough to offer nothing. */
const LIKELY_OFF_TOPIC = 0.15;
const MOST_SHOWN = 3;

/** Another country's law is not even offered as the nearest. */
function searchedCatalogues({ engine, reading, scope }: Asked): Catalogue[] {
  if (reading.named.length > 0 || scope.countries.length === 0) return reading.named;
  const laws = scope.countries.flatMap(frameworksOf);
  return engine.knowledge.catalogues.filter(
    ({ id, kind }) => kind !== 'checklist' && (laws.includes(id) || !jurisdictionOf(id)),
  );
}

export function findClauses(asked: Asked, candidates: ClauseSearch['candidates']): Promise<FoundClause[]> {
  const { engine, reading, before, scope, understanding } = asked;
  const imported = engine.knowledge.catalogues.filter(({ own }) => own).map(({ id }) => id);
  const preferred = [...imported, ...likelyFrameworks(scope)];
  const within = searchedCatalogues(asked);
  return searchClauses(engine, { reading, before, within, preferred, candidates, intent: understanding.intent });
}

/** An imported text has no written answers, so it is quoted where the judge finds that it speaks to the question. */
async function quoteImported(
  { engine, typed, wording, reading }: Asked,
  [best]: readonly FoundClause[],
): Promise<Reply | undefined> {
  if (!best || !engine.knowledge.catalogue(best.clause.framework)?.own) return undefined;
  const { clause } = best;
  const passage = clause.points[bestStatement(best) - 1]?.text ?? clause.requirement;
  const [read] = await judgeClaim(engine.models, { text: typed, limits: [], accepted: [] }, [
    { passage, heading: clause.title },
  ]);
  const items = composeFromClauses(wording, [best]);
  if (read && read.label !== 'unrelated') return { items, fit: 'answer' };
  const bears = reading.named.length > 0 && best.chance >= fittedWeights().least.clause;
  return bears ? { items: [wording.say('noDirectAnswer'), ...items], fit: 'nearest' } : undefined;
}

function sayLacking({ reading, wording }: Asked, { lackingIn }: Found): Reply | undefined {
  const { say, language, knowledge } = wording;
  const available = availableNames(knowledge);
  if (lackingIn) {
    const places = lackingIn.map((country) => placeName(country, language));
    return { items: [say('lacking.country', { places })], fit: 'none', memo: { countries: lackingIn } };
  }
  const [law] = reading.lacking;
  return law && { items: [say('unknownFramework', { name: escapeMarkdown(law.name), available })], fit: 'none' };
}

function showNearest(asked: Asked, { candidates }: Found, clauses: readonly FoundClause[]): Reply {
  const { wording, reading, intent, understanding } = asked;
  const { say, t, language } = wording;
  if ((understanding.intent['off-topic'] ?? 0) >= LIKELY_OFF_TOPIC) return { items: [say('offTopic')], fit: 'none' };
  const bears = intent !== 'unknowable' && (clauses[0]?.chance ?? 0) >= fittedWeights().least.clause;
  const nearest = bears
    ? oneOfEachFamily(clauses.filter(({ chance }) => chance >= FURTHER_CHANCE)).slice(0, MOST_SHOWN)
    : [];
  // Several privacy laws have an entry on most points, and only those that the asker may mean are offered.
  const lawOfEntry = ({ entry }: Candidate): string | undefined => lawOf(wording.knowledge, entry).framework;
  const likeliest = [...nearest.map(({ clause }) => clause.framework), ...candidates.map(lawOfEntry)].find(
    isPrivacyLaw,
  );
  const meant = [...likelyFrameworks(asked.scope), likeliest];
  const choices = candidates
    .filter(({ chance }) => chance >= OFFERED_CHANCE)
    .filter((candidate) => !isPrivacyLaw(lawOfEntry(candidate)) || meant.includes(lawOfEntry(candidate)))
    .slice(0, MOST_SHOWN)
    .map(({ entry }) => questionOf(entry, language));
  if (nearest.length === 0 && choices.length === 0) {
    const names = reading.named.map(({ name }) => escapeMarkdown(name));
    return { items: [say(names.length > 0 ? 'unansweredIn' : 'unanswered', { names })], fit: 'none' };
  }
  return {
    items: [say('noDirectAnswer'), ...listMatches(wording, nearest, t('headings.nearest'), 1)],
    fit: 'nearest',
    choices,
    forModel: nearest.map(({ clause }) => ({ clause })),
  };
}

/** A written answer if one fits; else what comes nearest, called that; else a decline. */
export async function answerGenerally(asked: Asked): Promise<Reply> {
  const { reading, intent } = asked;
  const isImported = reading.named.some(({ own }) => own);
  const finding: Promise<Found> =
    isImported || intent === 'off-topic' ? Promise.resolve({ candidates: [] }) : findInScope(asked);
  // The clauses are scored on this thread while the matcher reads in its own.
  const [found, clauses] = await Promise.all([
    finding,
    intent === 'off-topic' && !isImported ? [] : findClauses(asked, async () => (await finding).candidates),
  ]);
  return (
    (await quoteImported(asked, clauses)) ??
    (await answerFromEntry(asked, found, clauses)) ??
    sayLacking(asked, found) ??
    showNearest(asked, found, clauses)
  );
}
