import { countWords } from '../documents/classify-text.js';
import { splitSentences } from '../documents/passages/split-sentences.js';
import { foldText } from '../text/fold-text.js';

/** A star for a required row, an example or a follow-up may come after the mark. In a web address, a letter does. */
const ASKS = /\?(?![\w=&])|[？؟¿]/;
const ASKS_WITHOUT_MARK =
  /^(?:(?:do|are|have|can|will|did) you|(?:does|is|are|do|has|have) (?:your|there))\b|^هل |是否|吗$/i;
const QUESTION_WORDS =
  'how|what|which|who|when|where|why|wie|was(?! (?:an?|the|your|there|any|it|this|that|each|every|all)\\b)|warum|pourquoi|por que|welche[mnrs]?|wer|wann|wo|como|que|cual(?:es)?|quien(?:es)?|cuando|donde|cuant[oa]s?|comment|quel(?:le)?s?|qui|quand|ou|combien|qua(?:l|is)|quem|quando|onde|quant[oa]s?|كيف|ما|ماذا|من|متي|اين|كم';
const COMMANDS =
  'describe|explain|list|provide|specify|detail|outline|state|summari[sz]e|identify|beschreiben|erlautern|nennen|geben sie|listen sie|(?:can|could) you (?:please )?(?:describe|explain|list)|describa|explique|indique|enumere|decrivez|decrire|expliquez|indiquez|precisez|descreva|informe|liste|صف|اشرح|اذكر|وضح';
const OPEN = new RegExp(
  `^(?:(?:if|falls|wenn|si|se) [^,?]{1,80}, )?[¿\\s]*(?:(?:please|briefly|bitte|veuillez|por favor,?|يرجي) )?(?:(?:in|at|for|a|con|com|de|en|em) (?=wh|qu|welch))?(?:${QUESTION_WORDS}|${COMMANDS})(?!\\p{L})|^(?:in|at|for|a|con|com|de|en|em) (?:wh(?:at|ich)|que|quel|welch)|^(?:(?!是否).)*(?:如何|哪|什么|多久|多少|谁|请(?:描述|说明|列出))`,
  'u',
);
/** "Where applicable, do you…" opens with a question word, and asks for a yes or a no. */
const CONDITION_FIRST = /^(?:when|where|quand|quando|cuando)\b[^,]{3,120}, (?:is|are|do|does|can|will|must|has|have)\b/;
const SECOND_QUESTION =
  /,? and,? (?=(?:is|are|do|does|can|will|has|have) (?:you|your|it|they|there|the|these|this|all)\b)/i;
const FEWEST_WORDS = 3;

export function isOpenQuestion(question: string): boolean {
  const folded = foldText(question);
  return OPEN.test(folded) && !CONDITION_FIRST.test(folded);
}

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
    (sentence, at) => !isOpenQuestion(sentence) && (at === 0 || !/^(?:if|falls|wenn|si|se)\b/i.test(sentence)),
  );
  if (closed.length === 0) return [asking[0] ?? question];
  return closed.slice(0, 3).flatMap((sentence) => {
    const [first = '', second] = sentence.split(SECOND_QUESTION, 2);
    // "…, and is it tested?" means nothing alone, so it keeps its first half.
    return second && !/^\w+ (?:it|they|this|these)\b/i.test(second)
      ? [`${first}?`, second.charAt(0).toUpperCase() + second.slice(1)]
      : sentence;
  });
}
