import type { Language } from '../../contract/languages.js';
import type { Engine } from '../engine.js';
import type { Clause } from '../knowledge/catalogue-schema.js';
import { clausesAt } from '../knowledge/clause-ids.js';
import { fittedWeights } from '../matching/fitted-weights.js';
import { matchEntries } from '../matching/match-entries.js';
import { understandMessage } from '../matching/understand-message.js';
import { detectTypedLanguage } from '../text/detect-typed-language.js';
import { searchClauses } from './clauses/search-clauses.js';
import { readQuestion } from './reading/read-question.js';

const RESULTS = 20;
/** Once one clause bears on the words, the next need only this chance. */
const FURTHER_CHANCE = 0.01;

/** The clauses for a search box: those with the id that was typed, or else the closest by words and meaning. */
export async function searchLibrary(engine: Engine, text: string, language: Language): Promise<Clause[]> {
  const { knowledge, models } = engine;
  const understanding = await understandMessage(models, text);
  const typedIn = await detectTypedLanguage(text, language);
  const reading = readQuestion(knowledge.catalogues, text, typedIn, (understanding.intent.clause ?? 0) > 0.5);
  const scope = reading.named.length > 0 ? reading.named : knowledge.catalogues;
  const byId = reading.ids.flatMap(({ parts }) => scope.flatMap((catalogue) => clausesAt(catalogue, parts)));
  if (byId.length > 0) return byId.slice(0, RESULTS);
  if (!/[\p{L}\p{N}]/u.test(reading.subject)) return reading.named.flatMap(({ clauses }) => clauses).slice(0, RESULTS);

  const candidates = await matchEntries(engine, { text, language: typedIn, understanding, allows: () => true });
  const found = await searchClauses(engine, {
    reading,
    within: reading.named,
    candidates,
    intent: understanding.intent,
  });
  if ((found[0]?.chance ?? 0) < fittedWeights().least.clause / 2) return [];
  return found
    .filter(({ chance }) => chance >= FURTHER_CHANCE)
    .slice(0, RESULTS)
    .map(({ clause }) => clause);
}
