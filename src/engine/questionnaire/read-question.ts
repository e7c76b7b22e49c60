import { countWords } from '../documents/classify-text.js';
import { splitSentences } from '../documents/passages/split-sentences.js';
import { isOpenQuestion } from '../text/is-open-question.js';

/** A star for a required row, an example or a follow-up may come after the mark. In a web address, a letter does. */
const ASKS = /\?(?![\w=&])|[？؟¿]/;
const ASKS_WITHOUT_MARK =
  /^(?:(?:do|are|have|can|will|did) you|(?:does|is|are|do|has|have) (?:your|there))\b|^هل |是否|吗$/i;
const SECOND_QUESTION =
  /,? and,? (?=(?:is|are|do|does|can|will|has|have) (?:you|your|it|they|there|the|these|this|all)\b)/i;
const FEWEST_WORDS = 3;

export const hasQuestionMark = (text: string): boolean => ASKS.test(text);

export const readsAsQuestion = (text: string): boolean =>
  hasQuestionMark(text) || ((ASKS_WITHOUT_MARK.test(text) || isOpenQuestion(text)) && countWords(text) >= FEWEST_WORDS);

/** The separate things that a row asks. Guidance around them, and a follow-up such as "If so, how?", are left out. */
export function partsOf(row: string): string[] {
  const question = row.replace(/(?<=[?？؟.]) ?\*+/g, '');
  const sentences = splitSentences(question, { start: 0, end: question.length }).map(({ start, end }) =>
    question.slice(start, end),
  );
  const asking = sentences.filter(readsAsQuestion);
  const closed = asking.filter(
    (sentence, at) => !isOpenQuestion(sentence) && (at === 0 || !/^(?:if|falls|wenn|si|se)(?!\p{L})/iu.test(sentence)),
  );
  if (closed.length === 0) return [asking[0] ?? question];
  return closed.slice(0, 3).flatMap((sentence) => {
    const [first = '', second] = sentence.split(SECOND_QUESTION, 2);
    // "…, and is it tested?" means nothing alone, so it keeps its first half.
    return second && !/^\w+ (?:it|they|this|these)(?!\p{L})/iu.test(second)
      ? [`${first}?`, second.charAt(0).toUpperCase() + second.slice(1)]
      : sentence;
  });
}
