import type { Language } from '../../contract/languages.js';
import type { Engine } from '../engine.js';
import type { Catalogue, Clause } from '../knowledge/catalogue-schema.js';
import { encodeQuery, type Query } from '../knowledge/encode-query.js';
import { findListedTerm } from '../knowledge/find-listed-term.js';
import type { Guide } from '../knowledge/guides.js';
import { type Hit, searchShelves } from '../knowledge/search-shelves.js';
import { guideShelf } from '../knowledge/shelf.js';
import { guideTranslation } from '../knowledge/translations.js';
import { foldText } from '../text/fold-text.js';
import { bestOf, nearness } from './judge-fit.js';
import type { Reading } from './read-question.js';

interface GuideSearch {
  reading: Reading;
  /** The question as it was typed, and without the names of frameworks. */
  asked: string;
  subject: Query;
  scope: readonly Catalogue[];
  /** The best clauses for the subject. */
  rivals: readonly Hit<Clause>[];
  /** Steps are what guides hold, so one need only come near the best clause. */
  wantsSteps: boolean;
}

const LEAST = { nearness: 0.66, coverage: 0.6, lead: 0.01 };
const LEAST_FOR_STEPS = { nearness: 0.5, lead: -0.04 };
/** Cosines with one of a guide's own questions, from which the two are the same question. */
const PARAPHRASE = { english: 0.95, multilingual: 0.88 };

const bare = (text: string): string => foldText(text).replace(/[^\p{L}\p{N}]/gu, '');

/** Whether at least a third of the guide's statements cite each framework in scope. */
function concerns({ lead, steps }: Guide, scope: readonly Catalogue[]): boolean {
  const statements = [lead, ...steps];
  return scope.every(
    ({ id }) =>
      statements.filter(({ cites }) => cites.some((key) => key.startsWith(`${id}:`))).length * 3 >= statements.length,
  );
}

/** The guide that has this very question among its own. */
export function findListedGuide(guides: readonly Guide[], asked: string, language: Language): Guide | undefined {
  const typed = bare(asked);
  return guides.find((guide) =>
    (guideTranslation(guide, language) ?? guide).questions.some((question) => bare(question) === typed),
  );
}

/** For a term that no clause explains, such as "SAQ". */
export function findGuideByTerm(
  guides: readonly Guide[],
  reading: Reading,
  scope: readonly Catalogue[],
): Guide | undefined {
  return findListedTerm([guides], reading).find((guide) => concerns(guide, scope));
}

/** A guide answers only a question that is nearly one of its own, or whose subject is nearer to it than to any clause. */
export async function findGuide(
  { models, knowledge }: Engine,
  { reading, asked, subject, scope, rivals, wantsSteps }: GuideSearch,
): Promise<Guide | undefined> {
  const listed = findListedGuide(knowledge.guides, asked, reading.language);
  if (listed) return listed;

  const shelves = [guideShelf(knowledge.guides)];
  const bySubject = await searchShelves(models, shelves, subject);
  const byWhole =
    reading.named.length > 0
      ? await searchShelves(models, shelves, await encodeQuery(models, asked, reading.language))
      : bySubject;
  const best = byWhole.find(({ item }) => concerns(item, scope));
  if (!best || reading.has('worldly')) return undefined;

  const { english, multilingual } = best;
  const isParaphrase =
    (multilingual?.question ?? 0) >= PARAPHRASE.multilingual && (english?.question ?? 1) >= PARAPHRASE.english;
  if (reading.topic.length === 0)
    return isParaphrase && (reading.has('compare') || reading.has('list')) ? best.item : undefined;

  // A framework's name alone makes any question look like that framework's guide, so the subject must fit too.
  const own = bySubject.find(({ item }) => item === best.item);
  const fit = (hit: Hit<unknown>): number => nearness(hit) ?? hit.coverage;
  if (!own) return undefined;
  const lead = fit(own) - bestOf(rivals, fit);
  if (wantsSteps) return fit(best) >= LEAST_FOR_STEPS.nearness && lead >= LEAST_FOR_STEPS.lead ? best.item : undefined;
  if (reading.language === 'en' && own.coverage < LEAST.coverage) return undefined;
  return fit(best) >= LEAST.nearness && lead >= (isParaphrase ? -0.1 : LEAST.lead) ? best.item : undefined;
}
