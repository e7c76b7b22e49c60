import type { CheckReply, CheckRequest } from '../../contract/chat/check.js';
import { checkClaim } from '../../engine/evidence/check-claim.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { limitConcurrency } from '../platform/limit-concurrency.js';
import type { Platform } from '../platform/platform.js';

export const checkQueue = limitConcurrency('claim checks', { running: 2, waiting: 32, perHolder: 8 });

/** Stores nothing, sends nothing out and costs no credit. */
export function checkPassage({ engine }: Platform, scope: Scope, request: CheckRequest): Promise<CheckReply> {
  assertCan(scope, 'chat.checkClaim');
  return checkQueue(() => checkClaim(engine.models, request), { holder: scope.actor.id });
}
