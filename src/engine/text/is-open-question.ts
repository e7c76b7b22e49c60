import { foldText } from './fold-text.js';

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

/** Whether it asks for something other than a yes or a no. */
export function isOpenQuestion(question: string): boolean {
  const folded = foldText(question);
  return OPEN.test(folded) && !CONDITION_FIRST.test(folded);
}
