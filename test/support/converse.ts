import { answerQuestion } from '../../src/engine/answer/answer-question.js';
import { createEngine } from '../../src/engine/create-engine.js';
import { readEngineSettings } from '../../src/engine/settings.js';
import { sharedModels } from './shared-models.js';

export const engine = createEngine(readEngineSettings({}), await sharedModels());

/** Asks each question in turn, and gives the last answer. */
export async function converse(questions, more = {}) {
  const history = [];
  let answer;
  for (const text of questions) {
    answer = await answerQuestion(engine, { text, history, ...more });
    history.push({ question: text, parts: answer.parts, citations: answer.citations, memo: answer.memo });
  }
  return { ...answer, cited: answer.citations.map(({ framework, clause }) => `${framework}:${clause}`) };
}
