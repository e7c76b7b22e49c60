import { isInEea, placeName } from '../../knowledge/places.js';
import type { WrittenEntry } from '../../matching/entries.js';
import { matchEntries } from '../../matching/match-entries.js';
import { understandMessage } from '../../matching/understand-message.js';
import type { Asked } from '../asked.js';
import { answering } from './find-in-scope.js';
import { lawOf } from './laws.js';

/** What the asker's member state adds to an answer under EU law. */
export async function findNationalAddition(
  { engine, scope, text, reading }: Asked,
  answered: WrittenEntry,
): Promise<WrittenEntry | undefined> {
  const [country] = [...scope.countries, ...scope.home];
  if (!country || !isInEea(country) || lawOf(engine.knowledge, answered).jurisdiction !== 'EU') return undefined;
  const { language } = reading;
  const placed = `${placeName(country, language)}: ${text}`;
  const understanding = await understandMessage(engine.models, placed);
  const allows = ({ written }: WrittenEntry): boolean => 'jurisdiction' in written && written.jurisdiction === country;
  return answering(await matchEntries(engine, { text: placed, language, understanding, allows }))?.entry;
}
