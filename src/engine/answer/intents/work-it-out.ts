import { continuesDecision, workOut } from '../../decisions/work-out.js';
import type { Intent } from '../asked.js';
import { likelyFrameworks } from '../scope/read-scope.js';

const PREFIX = 'decide-';

/** Starts the decision table that a question asks for, or goes on with the one whose question it answers. */
export const workItOut: Intent = async ({ engine, question, typed, intent, scope, wording }) => {
  const last = question.history?.at(-1)?.memo?.decision;
  const isReply = continuesDecision(last, typed, wording.language);
  const table = isReply ? last?.table : intent.startsWith(PREFIX) ? intent.slice(PREFIX.length) : undefined;
  if (!table) return undefined;
  const decision = await workOut(engine, {
    table,
    text: typed,
    wording,
    frameworks: likelyFrameworks(scope),
    countries: scope.countries,
    profile: question.profile,
    now: new Date(),
    earlier: last?.table === table ? last : undefined,
  });
  return (
    decision && { items: decision.items, fit: 'answer', choices: decision.choices, memo: { decision: decision.memo } }
  );
};
