import { z } from 'zod';
import { countWords } from '../../documents/classify-text.js';
import type { Passage } from '../../documents/passages/split-passages.js';
import { type Support, supportOf } from '../../evidence/gather-evidence.js';
import type { JudgedPair } from '../../evidence/read-proposals.js';
import type { JudgeClass } from '../../models/tokenize-pair.js';
import { foldText } from '../../text/fold-text.js';
import type { Question } from './build-batches.js';

export const judgementSchema = z.object({
  clause: z.coerce.string(),
  elements: z.array(z.object({ element: z.coerce.number(), status: z.string(), quote: z.string().nullish() })),
  advice: z.string().nullish(),
});

/** Has the local judge read a passage against the element at a position in the clause. */
export type JudgePair = (question: Question, element: number, passage: Passage) => Promise<JudgedPair>;

const LABELS = new Map<string, JudgeClass>([
  ['found', 'states'],
  ['planned', 'plans'],
  ['contradicted', 'contradicts'],
]);
const FEWEST_QUOTED_WORDS = 2;

const comparable = (text: string): string =>
  foldText(text)
    .replace(/\s+/g, ' ')
    .replace(/^[\s"'“«-]+|[\s"'”».…。]+$/gu, '');

function findQuoted({ passages }: Question, quote: string): Passage | undefined {
  const words = comparable(quote);
  if (countWords(words) < FEWEST_QUOTED_WORDS) return undefined;
  return passages.find(({ sent }) => comparable(sent).includes(words))?.passage;
}

/** The chat model may settle what the judge only half saw, and that is marked for a person. It overrules nothing else. */
function reconcile(claimed: JudgeClass, pair: JudgedPair): JudgedPair | undefined {
  if (pair.label === claimed || pair.shortfall) return pair;
  if (pair.label === 'unrelated' && !pair.doubtful) return undefined;
  if (claimed === 'states' && (pair.label === 'plans' || pair.label === 'contradicts')) return pair;
  return { ...pair, label: claimed, doubtful: true };
}

/**
 * Turns the model's judgement of a clause into supports. Each shows its whole passage, so that no quote can drop a
 * "not". Nothing is returned if any quote is absent from the passages sent, or is plainly beside the point.
 */
export async function checkJudgement(
  text: string,
  question: Question,
  { elements }: z.infer<typeof judgementSchema>,
  judge: JudgePair,
): Promise<Support[] | undefined> {
  const supports: Support[] = [];
  for (const { element, status, quote } of elements) {
    const claimed = LABELS.get(status.toLowerCase());
    if (!claimed && !quote) continue;
    const passage = findQuoted(question, quote ?? '');
    if (!claimed || !passage || !question.clause.elements[element - 1]) return undefined;
    const pair = reconcile(claimed, await judge(question, element - 1, passage));
    if (!pair) return undefined;
    supports.push(supportOf(text, pair));
  }
  return supports;
}
