import type { RowDraft } from '../../contract/documents/questionnaires.js';
import { readFigures } from '../evidence/figures/read-figures.js';
import { EARLIER_QUESTION_HEADING } from '../evidence/fixed-readings.js';
import { judgeClaim } from '../evidence/judge-claim.js';
import { highest } from '../evidence/rank-elements.js';
import type { Models } from '../models/models.js';
import { createMatrix, similarities } from '../models/vector-matrix.js';
import { detectLanguage } from '../text/detect-language.js';
import { foldText } from '../text/fold-text.js';
import { isOpenQuestion } from '../text/is-open-question.js';
import { searchTerms } from '../text/search-terms.js';

export interface EarlierQuestion {
  question: string;
  draft: Pick<RowDraft, 'answer' | 'text'>;
  /** From `packVector`. */
  vector: Int8Array;
}

const QUESTIONS_READ = 3;

/** Equal for one question however it is cased, spaced or punctuated. */
export const sameWordsKey = (question: string): string =>
  foldText(question)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** "Within 24 hours" is not "within 72", nor ISO 27001 ISO 9001, however alike the rest. */
const numbersOf = (question: string): string =>
  [
    ...(question.match(/\d+/g) ?? []).sort(),
    ...readFigures(question)
      .map(({ value, unit }) => `${value} ${unit}`)
      .sort(),
  ].join();

/** A rewording puts other words in the place of those that it drops. "For all access" only drops "remote". */
function onlyDropsWords(from: string, to: string): boolean {
  const language = detectLanguage(`${from} ${to}`) ?? 'en';
  const [before, after] = [new Set(searchTerms(from, language)), new Set(searchTerms(to, language))];
  return after.size < before.size && [...after].every((term) => before.has(term));
}

/** The judge misses one word's difference. A yes holds for a narrower question too, and no other answer does. */
const changesScope = ({ question: earlier, draft }: EarlierQuestion, question: string): boolean =>
  onlyDropsWords(earlier, question) || (draft.answer !== 'yes' && onlyDropsWords(question, earlier));

/** Returns a search for the earlier question that asks the same thing the same way round. Of equal ones, the first wins. */
export function earlierQuestions<Earlier extends EarlierQuestion>(
  models: Models,
  all: readonly Earlier[],
): (question: string, signal?: AbortSignal) => Promise<Earlier | undefined> {
  const byWords = new Map(all.toReversed().map((earlier) => [sameWordsKey(earlier.question), earlier]));
  const matrix = createMatrix(all.map(({ vector }) => vector));
  return async (question, signal) => {
    const same = byWords.get(sameWordsKey(question));
    if (same || all.length === 0) return same;
    const [vector] = await models.embed('multilingual', [question], { role: 'query', signal });
    const isSure = async (text: string, passage: string): Promise<boolean> => {
      const [reading] = await judgeClaim(
        models,
        { text, limits: [], accepted: [], ignoresLikeness: true },
        [{ passage, heading: EARLIER_QUESTION_HEADING }],
        signal,
      );
      return reading?.label === 'states' && !reading.doubtful;
    };
    // "For remote access" is a yes to one wording, and only a part of "for all access".
    const fallsShort = async ({ answer, text }: Earlier['draft']): Promise<boolean> => {
      if (answer !== 'yes' || !text) return false;
      const [reading] = await judgeClaim(
        models,
        { text: question, limits: [], accepted: [] },
        [{ passage: text }],
        signal,
      );
      return reading?.label === 'partly' || reading?.label === 'contradicts';
    };
    for (const at of highest(similarities(matrix, vector as Float32Array), QUESTIONS_READ)) {
      const earlier = all[at] as Earlier;
      const isAlike =
        numbersOf(earlier.question) === numbersOf(question) &&
        isOpenQuestion(earlier.question) === isOpenQuestion(question) &&
        !changesScope(earlier, question);
      // Both ways, since a narrow question follows from a wide one and is not the same.
      const isSame =
        isAlike && (await isSure(question, earlier.question)) && (await isSure(earlier.question, question));
      if (isSame && !(await fallsShort(earlier.draft))) return earlier;
    }
    return undefined;
  };
}
