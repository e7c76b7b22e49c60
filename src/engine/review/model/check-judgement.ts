import { z } from 'zod';
import type { Quote } from '../../../contract/analysis.js';
import { countWords } from '../../documents/classify-text.js';
import type { Support } from '../find-evidence.js';
import { foldSentence } from '../phrasing.js';
import { quotePassage } from '../quote-passage.js';
import type { Passage } from '../split-passages.js';
import type { Question } from './build-batches.js';

export const judgementSchema = z.object({
  clause: z.coerce.string(),
  elements: z.array(z.object({ element: z.coerce.number(), status: z.string(), quote: z.string().nullish() })),
  advice: z.string().nullish(),
});

const STANCES = new Map<string, Quote['stance']>([
  ['found', 'affirms'],
  ['planned', 'plans'],
  ['contradicted', 'denies'],
]);
const FEWEST_QUOTED_WORDS = 2;

const comparable = (text: string): string => foldSentence(text).replace(/^[\s"'“«-]+|[\s"'”».…。]+$/gu, '');

function findQuoted({ passages }: Question, quote: string): Passage | undefined {
  const words = comparable(quote);
  if (countWords(words) < FEWEST_QUOTED_WORDS) return undefined;
  return passages.find(({ sent }) => comparable(sent).includes(words))?.passage;
}

/**
 * Turns the model's judgement of a clause into supports. Each shows its whole passage, so that no quote can drop a
 * "not". Nothing is returned if any quote is absent from the passages sent, or credits what is locally a denial.
 */
export function checkJudgement(
  text: string,
  question: Question,
  { elements }: z.infer<typeof judgementSchema>,
  local: Support[],
): Support[] | undefined {
  const supports: Support[] = [];
  for (const { element, status, quote } of elements) {
    const claimed = STANCES.get(status.toLowerCase());
    if (!claimed && !quote) continue;
    const passage = findQuoted(question, quote ?? '');
    if (!claimed || !passage || !question.clause.elements[element - 1]) return undefined;
    const isDenial = local.some((it) => it.quote.stance === 'denies' && it.quote.start === passage.start);
    if (isDenial && claimed !== 'denies') return undefined;
    const stance = claimed === 'affirms' && passage.stance === 'plans' ? 'plans' : claimed;
    supports.push({ element: element - 1, quote: quotePassage(text, passage, stance), score: 1, firm: true });
  }
  return supports;
}
