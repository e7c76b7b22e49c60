import type { Models } from '../models/models.js';
import { findReasons, type QuestionReason } from './find-reasons.js';
import { sentencesOf } from './read-case.js';
import { applyHead, type Resemblance, type RiskHead, readRiskHead } from './risk-head.js';

/** `routine` is sure enough to set a rule aside. With no verdict, the rules stand alone. */
export type Verdict = QuestionReason | 'routine' | undefined;

// Both were chosen by cross-validation on the examples.
const RISKY_FROM = 0.47;
const ROUTINE_BELOW = 0.17;
/** A mean over more text than this would drown the one sentence that matters. */
const PASSAGE_CHARACTERS = 200;

let head: RiskHead | undefined;

function joinPassages(sentences: readonly string[]): string[] {
  const passages: string[] = [];
  for (const sentence of sentences) {
    const last = passages.at(-1);
    if (last && last.length + sentence.length <= PASSAGE_CHARACTERS) passages[passages.length - 1] = last + sentence;
    else passages.push(sentence);
  }
  return passages;
}

async function findRiskiest(models: Models, texts: readonly string[]): Promise<Resemblance | undefined> {
  head ??= readRiskHead();
  let riskiest: Resemblance | undefined;
  for (const text of texts) {
    const found = applyHead(head, await models.pool(text.trim()));
    if (!riskiest || found.leaning > riskiest.leaning) riskiest = found;
  }
  return riskiest;
}

/** Catches wordings that no cue lists, and cues that mean something else, as in "my tap is leaking". */
export async function classifyQuestion(models: Models, question: string): Promise<Verdict> {
  const sentences = sentencesOf(question);
  const riskiest = await findRiskiest(models, joinPassages(sentences));
  if (!riskiest) return undefined;
  if (riskiest.leaning >= RISKY_FROM) return riskiest.reason;
  if (riskiest.leaning >= ROUTINE_BELOW || findReasons(question).length === 0) return undefined;
  // Small talk around a risky sentence must not get it past the rules.
  const alone = await findRiskiest(models, sentences);
  return alone && alone.leaning < ROUTINE_BELOW ? 'routine' : undefined;
}
