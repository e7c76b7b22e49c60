import { type ErrorText, wordError } from '../../engine/text/error-text.js';

const KEYS = ['modelsUnreachable', 'modelsNotInFolder', 'modelsNotAllowed', 'modelsBroken'] as const;

/** The models report their problem as one English sentence, with its cause in brackets. This finds its key. */
export function modelProblemText(problem: string): ErrorText {
  const cause = problem.slice(problem.indexOf('(') + 1, problem.lastIndexOf(')'));
  return KEYS.map((key) => ({ key, cause })).find((text) => wordError(text) === problem) ?? { worded: problem };
}
