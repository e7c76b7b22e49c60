import { PLANS } from '../../contract/commerce/plans.js';
import { type ErrorText, wordError } from '../../engine/text/error-text.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { AllowanceKind } from './tables.js';

function limitText({ actor, plan, demo }: Scope, kind: AllowanceKind): ErrorText {
  if (kind === 'question' && demo) return 'demoComplete';
  if (kind === 'question' && actor.kind === 'visitor' && plan === 'free')
    return { key: 'visitorQuestionLimit', limit: PLANS.pro.questionsLimit };
  return `${kind}Limit`;
}

export function limitReached(scope: Scope, kind: AllowanceKind, limit: number): ApiError {
  const { plan, demo } = scope;
  const endsDemo = demo && kind === 'question';
  const text = limitText(scope, kind);
  const signUpUrl = scope.actor.kind === 'visitor' && !demo ? '/signup' : undefined;
  const extra = {
    message: wordError(text),
    details: { limit, plan },
    showUpgrade: true,
    upgradeUrl: '/pricing',
    signUpUrl,
  };
  return new ApiError(endsDemo ? 'demo_limit' : `${kind}_limit`, text, extra);
}
