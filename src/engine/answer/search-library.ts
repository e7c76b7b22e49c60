import type { Language } from '../../contract/languages.js';
import type { Engine } from '../engine.js';
import type { Clause } from '../knowledge/catalogue-schema.js';
import { clausesAt } from '../knowledge/clause-ids.js';
import { correctTypos } from '../knowledge/correct-typos.js';
import { encodeQuery } from '../knowledge/encode-query.js';
import { searchShelves } from '../knowledge/search-shelves.js';
import { catalogueShelf } from '../knowledge/shelf.js';
import { detectLanguage } from '../text/detect-language.js';
import { answers } from './judge-fit.js';
import { readQuestion } from './read-question.js';

const RESULTS = 20;

/** The clauses for a search box: those with the id that was typed, or else the closest by words and meaning. */
export async function searchLibrary(
  { knowledge, models }: Engine,
  text: string,
  language: Language,
): Promise<Clause[]> {
  const reading = readQuestion(knowledge.catalogues, text, detectLanguage(text, language) ?? language);
  const scope = reading.named.length > 0 ? reading.named : knowledge.catalogues;
  const byId = reading.ids.flatMap(({ parts }) => scope.flatMap((catalogue) => clausesAt(catalogue, parts)));
  if (byId.length > 0) return byId.slice(0, RESULTS);
  if (!/[\p{L}\p{N}]/u.test(reading.subject)) return reading.named.flatMap(({ clauses }) => clauses).slice(0, RESULTS);

  const shelves = scope.map(catalogueShelf);
  const subject = reading.language === 'en' ? correctTypos(shelves, reading.subject) : reading.subject;
  const query = await encodeQuery(models, subject, reading.language);
  const hits = await searchShelves(models, shelves, query);
  return hits
    .filter((hit) => answers(query, [hit]))
    .map(({ item }) => item)
    .slice(0, RESULTS);
}
