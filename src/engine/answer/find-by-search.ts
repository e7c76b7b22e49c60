import type { Engine } from '../engine.js';
import type { Catalogue, Clause } from '../knowledge/catalogue-schema.js';
import { partsOf } from '../knowledge/clause-ids.js';
import { correctTypos } from '../knowledge/correct-typos.js';
import { encodeQuery } from '../knowledge/encode-query.js';
import { findListedTerm } from '../knowledge/find-listed-term.js';
import { type Hit, searchShelves } from '../knowledge/search-shelves.js';
import { catalogueShelf } from '../knowledge/shelf.js';
import { spellOutJargon } from '../knowledge/spell-out-jargon.js';
import { searchTerms } from '../text/search-terms.js';
import { findGuide, findGuideByTerm } from './find-guide.js';
import { answers, bestOf, nearness } from './judge-fit.js';
import { rankStatements } from './rank-statements.js';
import type { Reading } from './read-question.js';
import type { Match, Sources } from './sources.js';

export interface Search {
  reading: Reading;
  /** What an earlier turn was about, for a question that leans on it. */
  context?: string;
  /** Where the asker said to look; empty means everywhere. */
  scope: readonly Catalogue[];
  /** The question describes a plan, and then asks only where to start. */
  wantsSteps: boolean;
  /** Added to a clause's score, in standard deviations. */
  bonus(clause: Clause): number;
}

/** How far below the best, in standard deviations, a clause may score and still be offered in each place. */
const MARGINS = [0, 3, 2.6, 1, 0.8];
/** Another framework is offered in place of the one named only when it clearly answers. */
const SURE_NEARNESS = 0.7;
/** For a clause that lists the question's subject as a keyword, in standard deviations. */
const LISTED_BONUS = 1.5;
/** A longer question has enough other words to survive a typo or an unknown abbreviation. */
const SHORT_CHARACTERS = 300;

/** Clauses that are parts of one standard or section, such as HIPAA's implementation specifications, share a family. */
function familyOf(clause: Clause): string {
  const parts = partsOf(clause);
  const depth = /^\d{3}$/.test(parts[0] ?? '') ? (parts[1] === '308' ? 4 : 3) : parts[0] === 'a' ? 3 : 2;
  return [clause.framework, ...parts.slice(0, depth)].join();
}

/** The best hits, with at most two of a family so that near-copies do not crowd out another reading of the question. */
function choose(hits: Hit<Clause>[]): Hit<Clause>[] {
  const earlierKin = (hit: Hit<Clause>, at: number): number =>
    hits.slice(0, at).filter(({ item }) => familyOf(item) === familyOf(hit.item)).length;
  const best = hits[0]?.score ?? 0;
  return hits
    .filter((hit, at) => earlierKin(hit, at) === 0 || (at === 1 && best - hit.score < (MARGINS[3] ?? 0)))
    .filter(({ score }, place) => best - score <= (MARGINS[place] ?? -1));
}

export async function findBySearch(
  engine: Engine,
  { reading, context, scope, bonus: givenBonus, wantsSteps }: Search,
  asked: string,
): Promise<Sources> {
  const { models, knowledge } = engine;
  const { language } = reading;
  // A checklist restates its law item by item, so it is searched only by name.
  const everywhere = knowledge.catalogues.filter(({ kind }) => kind !== 'checklist').map(catalogueShelf);
  const isShort = reading.subject.length < SHORT_CHARACTERS;
  const spelled = isShort ? spellOutJargon(reading.subject, language) : reading.subject;
  const subject = isShort && language === 'en' ? correctTypos(everywhere, spelled) : spelled;
  const listed = findListedTerm(
    knowledge.catalogues.map(({ clauses }) => clauses),
    reading,
  );
  const bonus = (clause: Clause): number => givenBonus(clause) + (listed.includes(clause) ? LISTED_BONUS : 0);
  const query = await encodeQuery(models, context ? `${context} ${subject}` : subject, language);
  const terms = searchTerms(subject);
  const matchesOf = (hits: Hit<Clause>[]): Match[] =>
    hits.map((hit) => rankStatements(hit, terms, reading.has('quantity')));

  const hits = await searchShelves(models, scope.length > 0 ? scope.map(catalogueShelf) : everywhere, query, bonus);

  const guide = context
    ? undefined
    : await findGuide(engine, { reading, asked, subject: query, scope, rivals: hits, wantsSteps });
  if (guide) return { kind: 'guide', guide, matches: matchesOf(choose(hits)) };

  const worldly = reading.has('worldly');
  const found = (chosen: Hit<Clause>[]): Sources => ({ kind: 'clauses', matches: matchesOf(choose(chosen)) });
  const isLookUp = !worldly && !reading.others?.length && listed.some((clause) => clause === hits[0]?.item);
  if (isLookUp && scope.length <= 1) return found(hits);
  const byTerm = worldly ? undefined : findGuideByTerm(knowledge.guides, reading, scope);
  const otherwise: Sources = byTerm
    ? { kind: 'guide', guide: byTerm, matches: [] }
    : { kind: 'unanswered', catalogues: scope };
  if (scope.length === 0) return answers(query, hits, { worldly }) ? found(hits) : otherwise;

  if (scope.length > 1) {
    const each = await Promise.all(scope.map((one) => searchShelves(models, [catalogueShelf(one)], query, bonus)));
    const compares = reading.has('compare') || reading.has('map');
    const answering = each.filter((own) =>
      answers(query, own, {
        worldly,
        elsewhere: compares ? [] : hits,
        otherFramework: !compares && own[0]?.item !== hits[0]?.item,
      }),
    );
    if (answering.length > 1)
      return { kind: 'comparison', catalogues: scope, matches: matchesOf(answering.flatMap((own) => own.slice(0, 1))) };
    if (answering[0]) return found(answering[0]);
  }

  const others = reading.others?.length
    ? reading.others.map(catalogueShelf)
    : everywhere.filter(({ name }) => !scope.some(({ id }) => id === name));
  const elsewhere = context ? [] : await searchShelves(models, others, query, bonus);
  if (answers(query, hits, { elsewhere, worldly, otherFramework: Boolean(reading.others?.length) })) return found(hits);
  return bestOf(elsewhere, nearness) >= SURE_NEARNESS && answers(query, elsewhere, { worldly })
    ? { kind: 'clauses', matches: matchesOf(choose(elsewhere).slice(0, 2)), notIn: scope }
    : otherwise;
}
