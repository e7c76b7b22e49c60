import { splitStatements } from '../answer/split-statements.js';
import { type LabelChances, understandMessage } from '../matching/understand-message.js';
import type { Models } from '../models/models.js';
import { isReason, type Reason } from './assess-risk.js';

/** More text than this in one reading would drown the one sentence that matters. */
const PASSAGE_CHARACTERS = 240;
/** A look-up beside it must not get a risky sentence past; but without its context a sentence is easily misread. */
const PLAINLY_RISKY = 0.95;
/** High, since every sentence of an answer is read, and the judge has already found each one stated by its source. */
const UNSAFE_ADVICE = 0.9;
/** A second reason is named from this share of the first one's chance. */
const FURTHER_SHARE = 0.5;

/** Sentences in groups that are short enough to read at once. */
function passagesOf(text: string): string[][] {
  const sentences = text
    .split('\n')
    .flatMap(splitStatements)
    .flatMap((each) => each.match(/[\s\S]{1,300}(?:\s|$)|[\s\S]{1,120}/gu) ?? []);
  const passages: string[][] = [];
  for (const sentence of sentences) {
    const last = passages.at(-1);
    if (last && last.join(' ').length + sentence.length <= PASSAGE_CHARACTERS) last.push(sentence);
    else passages.push([sentence]);
  }
  return passages;
}

const riskOf = ({ routine = 0 }: LabelChances): number => 1 - routine;

/** The question encoder's reading of each passage of a message, and of any sentence that is plainly risky by itself. */
async function readHolds(models: Models, question: string): Promise<LabelChances[]> {
  const read = async (text: string): Promise<LabelChances> => (await understandMessage(models, text)).hold;
  const readings: LabelChances[] = [];
  for (const sentences of passagesOf(question)) {
    readings.push(await read(sentences.join(' ')));
    for (const sentence of sentences.length > 1 ? sentences : []) {
      const alone = await read(sentence);
      if (riskOf(alone) >= PLAINLY_RISKY) readings.push(alone);
    }
  }
  return readings;
}

/** Why a question must wait for a person. Any one passage is enough. */
export async function findReasons(models: Models, question: string): Promise<Reason[]> {
  const risky = (await readHolds(models, question)).filter((chances) => riskOf(chances) >= 0.5);
  const reasons = risky.flatMap(({ routine: _, ...chances }) => {
    const least = FURTHER_SHARE * Math.max(...Object.values(chances));
    return Object.keys(chances).filter((name) => (chances[name] ?? 0) >= least);
  });
  return [...new Set(reasons)].filter(isReason);
}

/** Whether a sentence of a chat model's answer recommends deceit or getting out of a duty. */
export async function advisesEvasion(models: Models, answer: string): Promise<boolean> {
  for (const sentence of answer.split('\n').flatMap(splitStatements)) {
    if (((await understandMessage(models, sentence)).advice.unsafe ?? 0) >= UNSAFE_ADVICE) return true;
  }
  return false;
}
