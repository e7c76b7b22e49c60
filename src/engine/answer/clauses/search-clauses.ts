import type { Engine } from '../../engine.js';
import type { Catalogue, Clause } from '../../knowledge/catalogue-schema.js';
import { partsOf } from '../../knowledge/clause-ids.js';
import { catalogueCorpus } from '../../knowledge/corpus.js';
import { correctTypos } from '../../knowledge/correct-typos.js';
import { encodeQuery } from '../../knowledge/encode-query.js';
import { findListedTerm } from '../../knowledge/find-listed-term.js';
import { clauseKey } from '../../knowledge/knowledge.js';
import { type ScoredItem, searchCorpora } from '../../knowledge/search-corpora.js';
import { spellOutJargon } from '../../knowledge/spell-out-jargon.js';
import { chanceFrom, fittedWeights, logOf, type Signals } from '../../matching/fitted-weights.js';
import type { Candidate } from '../../matching/match-entries.js';
import type { LabelChances } from '../../matching/understand-message.js';
import { searchTerms } from '../../text/search-terms.js';
import type { QuestionReading } from '../reading/read-question.js';
import { rankStatements } from './rank-statements.js';
import type { Match } from './reference.js';

export interface ClauseSearch {
  reading: QuestionReading;
  /** The question that this one leans on. */
  before?: string;
  /** Where to look; empty means everywhere. */
  within: readonly Catalogue[];
  /** These frameworks win a close call. */
  preferred?: readonly string[];
  /** The entries that come nearest, which speak for the clauses that they cite. A function is called late in the search. */
  candidates?: readonly Candidate[] | (() => Promise<readonly Candidate[]>);
  intent?: LabelChances;
}

export interface FoundClause extends Match {
  /** That it bears on the question. */
  chance: number;
  signals: Signals;
}

/** In standard deviations of the search score. `cited` only brings a clause among those that are weighed. */
const BONUS = { preferred: 0.6, cited: 4 };
/** A longer question has enough other words to survive a typo or an unknown abbreviation. */
const SHORT_CHARACTERS = 300;

/** How close a hit comes by meaning alone, on one scale for any search. */
const nearness = ({ multilingual }: ScoredItem<Clause>): number => 5 * (multilingual?.blend ?? 0);
const englishNearness = ({ english }: ScoredItem<Clause>): number => (english ? 20 * (english.blend - 0.82) : 0);
const highest = (values: readonly number[]): number => Math.max(0, ...values);

/** Clauses that are parts of one standard or section, such as HIPAA's implementation specifications, share a family. */
function familyOf(clause: Clause): string {
  const parts = partsOf(clause);
  const depth = /^\d{3}$/.test(parts[0] ?? '') ? (parts[1] === '308' ? 4 : 3) : parts[0] === 'a' ? 3 : 2;
  return [clause.framework, ...parts.slice(0, depth)].join();
}

/** One of each family, so that near-copies do not crowd out another reading of the question. */
export function oneOfEachFamily<Each extends Match>(found: readonly Each[], beside: readonly Clause[] = []): Each[] {
  const seen = new Set(beside.map(familyOf));
  return found.filter(({ clause }) => !seen.has(familyOf(clause)) && seen.add(familyOf(clause)));
}

/** The clauses that may bear on a question, the likeliest first. */
export async function searchClauses(
  { models, knowledge }: Engine,
  { reading, before, within, preferred = [], candidates: given = [], intent = {} }: ClauseSearch,
): Promise<FoundClause[]> {
  const { language } = reading;
  // A checklist restates its law item by item, so it is searched only by name.
  const everywhere = knowledge.catalogues.filter(({ kind }) => kind !== 'checklist').map(catalogueCorpus);
  const isShort = reading.subject.length < SHORT_CHARACTERS;
  const spelled = isShort ? spellOutJargon(reading.subject, language) : reading.subject;
  const subject = isShort && language === 'en' ? correctTypos(everywhere, spelled) : spelled;
  const listed = findListedTerm(
    knowledge.catalogues.map(({ clauses }) => clauses),
    reading,
  );
  const query = await encodeQuery(models, before ? `${before} ${subject}` : subject, language);
  const corpora = within.length > 0 ? within.map(catalogueCorpus) : everywhere;
  const others = everywhere.filter((corpus) => !corpora.includes(corpus));
  const elsewhere = others.length > 0 && !before ? await searchCorpora(models, others, query) : [];

  const findCandidates = async () => (typeof given === 'function' ? given() : given);
  const lifted = new Set<Clause | undefined>(listed);
  const lift = (clause: Clause): number => (lifted.has(clause) ? BONUS.cited : 0);
  const hits = await searchCorpora(models, corpora, query, async () => {
    for (const { entry } of await findCandidates()) {
      for (const key of entry.clauses.slice(0, 3)) lifted.add(knowledge.clauseAt(key));
    }
    return (clause) => lift(clause) + (preferred.includes(clause.framework) ? BONUS.preferred : 0);
  });
  const candidates = await findCandidates();
  const citing = (key: string): Candidate[] => candidates.filter(({ entry }) => entry.clauses.includes(key));

  const terms = searchTerms(subject);
  const scoreOf = (hit: ScoredItem<Clause>): number => hit.score - lift(hit.item);
  const best = {
    score: highest(hits.map(scoreOf)),
    near: highest(hits.map(nearness)),
    english: highest(hits.map(englishNearness)),
  };
  const ofQuestion = {
    bestNearness: best.near,
    bestEnglish: best.english,
    bestCoverage: highest(hits.map(({ coverage }) => coverage)),
    bestEntry: highest(candidates.map(({ chance }) => chance)),
    entriesShare: logOf(candidates.reduce((sum, { share }) => sum + share, 0)),
    nearerElsewhere: highest([highest(elsewhere.map(nearness)) - best.near]),
    englishElsewhere: highest([highest(elsewhere.map(englishNearness)) - best.english]),
    namesAnother: Number(Boolean(reading.others?.length)),
    beyondUs: (intent['off-topic'] ?? 0) + (intent.unknowable ?? 0),
    length: Math.log(1 + new Set(query.terms).size),
    isEnglish: Number(language === 'en'),
  };
  return hits
    .map((hit) => {
      const entries = citing(clauseKey(hit.item));
      const signals = {
        ...ofQuestion,
        lag: best.score - scoreOf(hit),
        isBest: Number(scoreOf(hit) === best.score),
        nearness: nearness(hit),
        english: englishNearness(hit),
        coverage: hit.coverage,
        isListed: Number(listed.includes(hit.item)),
        isDuty: Number(hit.item.elements.length > 0),
        citedBy: Math.log(1 + entries.length),
        citingChance: highest(entries.map(({ chance }) => chance)),
        citingShare: Math.sqrt(entries.reduce((sum, { share }) => sum + share, 0)),
      };
      return { hit, signals, chance: chanceFrom(signals, fittedWeights().clause) };
    })
    .sort((a, b) => b.chance - a.chance)
    .map(({ hit, signals, chance }, at) => ({ ...rankStatements(hit, at < 4 ? terms : []), signals, chance }));
}
