import { PLANS } from '../../contract/commerce/plans.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { AllowanceKind } from './tables.js';

const LIMIT_MESSAGES: Record<AllowanceKind, string> = {
  question: "You've reached your question limit. Please upgrade your plan or wait for the next billing period.",
  review: "You've reached your monthly document review limit. Upgrade your plan to continue.",
};

const DEMO_COMPLETE_MESSAGE =
  "Demo Complete! You've tried 5 questions. Upgrade for more questions and the full features.";

const SIGN_UP_MESSAGE = `You've reached your question limit for this month. Please register and choose Pro for ${PLANS.pro.questionsLimit} questions a month and full responses!`;

function limitMessage({ actor, plan, demo }: Scope, kind: AllowanceKind): string {
  if (kind === 'question' && demo) return DEMO_COMPLETE_MESSAGE;
  if (kind === 'question' && actor.kind === 'visitor' && plan === 'free') return SIGN_UP_MESSAGE;
  return LIMIT_MESSAGES[kind];
}

export function limitReached(scope: Scope, kind: AllowanceKind, limit: number): ApiError {
  const { plan, demo } = scope;
  const endsDemo = demo && kind === 'question';
  const message = limitMessage(scope, kind);
  const signUpUrl = scope.actor.kind === 'visitor' && !demo ? '/signup' : undefined;
  const extra = { message, details: { limit, plan }, showUpgrade: true, upgradeUrl: '/pricing', signUpUrl };
  return new ApiError(endsDemo ? 'demo_limit' : `${kind}_limit`, message, extra);
}
