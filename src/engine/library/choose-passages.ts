import type { DocumentPassage } from '../../contract/chat/answer.js';
import { wordsOf } from '../documents/passages/passage-words.js';
import { judgeClaim, type Reading } from '../evidence/judge-claim.js';
import type { Models } from '../models/models.js';
import { redactForStorage } from '../privacy/redact-for-storage.js';
import { isOpenQuestion } from '../text/is-open-question.js';
import type { Hit } from './search-documents.js';

const RESULTS = 3;

/** A no answers a question as well as a yes, and so does "it is planned". */
const bearingOf = ({ chances }: Reading): number => 1 - chances.unrelated - chances.partly / 2;

/** The hits that answer the question, the best first. With `onlySure`, a part or a doubtful reading is left out. */
export async function choosePassages(
  models: Models,
  hits: readonly Hit[],
  question: string,
  { onlySure }: { onlySure: boolean },
): Promise<DocumentPassage[]> {
  const passages = hits.map(({ document, passage }) => ({
    passage: wordsOf(document.text, passage),
    heading: passage.heading,
  }));
  // A figure in the question is not a limit here: the passage with another figure is the answer.
  const claim = { text: question, limits: [], accepted: [], ignoresLikeness: isOpenQuestion(question) };
  const readings = await judgeClaim(models, claim, passages);
  const bearing = readings
    .map((reading, at) => ({ reading, hit: hits[at] as Hit, words: passages[at]?.passage ?? '' }))
    .filter(({ reading }) => reading.label !== 'unrelated')
    .sort((a, b) => bearingOf(b.reading) - bearingOf(a.reading));
  const sure = bearing.filter(({ reading }) => reading.label !== 'partly' && !reading.doubtful);
  const quoted = (sure.length > 0 || onlySure ? sure : bearing).map(({ hit, words }) => ({
    documentId: hit.document.id,
    documentName: hit.document.name,
    page: hit.passage.page,
    heading: hit.passage.heading,
    text: redactForStorage(words),
  }));
  return quoted.filter(({ text }, at) => quoted.findIndex((other) => other.text === text) === at).slice(0, RESULTS);
}
