import { packagePath } from '../package-path.js';
import type { Encoder } from './load-encoder.js';
import type { Judge } from './load-judge.js';
import type { Runtime } from './load-runtime.js';
import type { Tokenizer } from './load-tokenizer.js';
import { ENCODER } from './model-manifest.js';

export const QUESTION_MODELS = ['question-encoder', 'answer-matcher'] as const;
export type QuestionModel = (typeof QUESTION_MODELS)[number];

export const questionGraphPath = (name: QuestionModel): string => packagePath(`content/matching/${name}.onnx`);

export interface EncodedMessage {
  /** Of unit length, and near the entry that answers it. */
  vector: Float32Array;
  /** For the classes of each head of `content/matching/classes.json`, in its order, and then its stance. */
  logits: number[];
}

export interface QuestionAndEntry {
  question: string;
  entry: string;
}

export type QuestionEncoder = (text: string) => Promise<EncodedMessage>;
export type AnswerMatcher = (pair: QuestionAndEntry) => Promise<number[]>;

// As in training/questions/. A long message asks at its end, so that is the part which is kept.
const MOST_TOKENS = { message: 96, question: 80, entry: 72 };
/** More characters than those tokens can hold; tokenising beyond them would be wasted. */
const READ_CHARACTERS = 1000;
const MARKS = { encoderStart: 0, matcherStart: 1, end: 2 };

const idsOf = async (tokenizer: Tokenizer, text: string): Promise<number[]> =>
  (await tokenizer.encode(text)).getIds().slice(1, -1);

export async function loadQuestionEncoder({ tokenizer, lookUp }: Encoder, runtime: Runtime): Promise<QuestionEncoder> {
  const run = await runtime.open(questionGraphPath('question-encoder'));
  return async (text) => {
    const ids = (await idsOf(tokenizer, text.slice(-READ_CHARACTERS))).slice(-MOST_TOKENS.message);
    const output = await run(lookUp([MARKS.encoderStart, ...ids, MARKS.end]), ENCODER.width);
    const mean = output.slice(0, ENCODER.width);
    const length = Math.hypot(...mean) || 1;
    return { vector: mean.map((value) => value / length), logits: [...output.slice(ENCODER.width)] };
  };
}

export async function loadAnswerMatcher(
  { english: { tokenizer, lookUp } }: Judge,
  runtime: Runtime,
): Promise<AnswerMatcher> {
  const run = await runtime.open(questionGraphPath('answer-matcher'));
  return async ({ question, entry }) => {
    const asked = (await idsOf(tokenizer, question.slice(-READ_CHARACTERS))).slice(-MOST_TOKENS.question);
    const written = (await idsOf(tokenizer, entry.slice(0, READ_CHARACTERS))).slice(0, MOST_TOKENS.entry);
    return [...(await run(lookUp([MARKS.matcherStart, ...asked, MARKS.end, ...written, MARKS.end]), ENCODER.width))];
  };
}
