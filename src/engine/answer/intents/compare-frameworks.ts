import type { Catalogue } from '../../knowledge/catalogue-schema.js';
import type { WrittenEntry } from '../../matching/entries.js';
import { fittedWeights } from '../../matching/fitted-weights.js';
import type { Asked, Intent } from '../asked.js';
import { searchClauses } from '../clauses/search-clauses.js';
import { listMatches } from '../compose/compose-from-clauses.js';
import { composeFromEntry } from '../compose/compose-from-entry.js';
import type { Item } from '../draft.js';
import { answering, findInScope, matchUnder } from '../scope/find-in-scope.js';
import { lawOf } from '../scope/laws.js';
import { answerFromEntry } from './answer-from-entry.js';

const MOST_SIDES = 4;

const comparesAll = ({ engine, scope }: Asked, entry: WrittenEntry): boolean =>
  scope.named.every((id) => lawOf(engine.knowledge, entry).concerns.has(id));

/** What one framework says on the subject: its written answer, or else its nearest clause. */
async function findSide(asked: Asked, catalogue: Catalogue): Promise<{ item?: Item; isDirect: boolean }> {
  const { engine, reading, wording } = asked;
  const heading = wording.t('headings.sideBySide');
  const found = catalogue.own ? [] : await matchUnder(asked, catalogue.id, reading.subject);
  const candidates = found.filter(({ entry }) => !comparesAll(asked, entry));
  const entry = answering(candidates)?.entry;
  if (entry) {
    const opening = composeFromEntry(wording, { entry }).filter((item) => !item.heading);
    const text = opening.map((item) => item.text).join(' ');
    return { item: { heading, text, cites: opening[0]?.cites ?? [], rank: 1 }, isDirect: true };
  }
  const clauses = await searchClauses(engine, { reading, within: [catalogue], candidates });
  const bearing = clauses.filter(({ chance }) => chance >= fittedWeights().least.clause / 2);
  return { item: listMatches(wording, bearing.slice(0, 1), heading, 1)[0], isDirect: false };
}

/** Each framework's own answer on the subject; else a written comparison; else each one's nearest clause. */
export const compareFrameworks: Intent = async (asked) => {
  const { reading, wording } = asked;
  if (reading.named.length < 2 || reading.lacking.length > 0) return undefined;
  const sides = [];
  for (const catalogue of reading.named.slice(0, MOST_SIDES)) sides.push(await findSide(asked, catalogue));
  const isDirect = sides.every((side) => side.isDirect);
  const found = isDirect ? undefined : await findInScope(asked);
  if (found?.answer && comparesAll(asked, found.answer.entry)) return answerFromEntry(asked, found, []);

  const items = sides.flatMap(({ item }) => item ?? []);
  if (items.length < sides.length) return undefined;
  return {
    items: [wording.say(isDirect ? 'comparison' : 'noDirectAnswer'), ...items],
    fit: isDirect ? 'answer' : 'nearest',
    forModel: items.flatMap(({ cites }) => cites.slice(0, 1)).map((clause) => ({ clause })),
  };
};
