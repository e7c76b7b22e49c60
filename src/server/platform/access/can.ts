import { ApiError } from '../api-error.js';
import { accountPolicy } from './policies/account.js';
import { approvalPolicy } from './policies/approval.js';
import { assessmentPolicy } from './policies/assessment.js';
import { chatPolicy } from './policies/chat.js';
import { documentPolicy } from './policies/document.js';
import { heldAnswerPolicy } from './policies/held-answer.js';
import { installationPolicy } from './policies/installation.js';
import { managementReviewPolicy } from './policies/management-review.js';
import { memberPolicy } from './policies/member.js';
import { notificationPolicy } from './policies/notification.js';
import { organizationPolicy } from './policies/organization.js';
import { planPolicy } from './policies/plan.js';
import { questionnairePolicy } from './policies/questionnaire.js';
import { recordPolicy } from './policies/record.js';
import { registerPolicy } from './policies/register.js';
import { taskPolicy } from './policies/task.js';
import type { Asker, Rule } from './rule.js';

const RULES = {
  ...accountPolicy,
  ...approvalPolicy,
  ...assessmentPolicy,
  ...chatPolicy,
  ...documentPolicy,
  ...heldAnswerPolicy,
  ...installationPolicy,
  ...managementReviewPolicy,
  ...memberPolicy,
  ...notificationPolicy,
  ...organizationPolicy,
  ...planPolicy,
  ...questionnairePolicy,
  ...recordPolicy,
  ...registerPolicy,
  ...taskPolicy,
};

export type Action = keyof typeof RULES;

/** The record that an action's rule looks at, if it looks at one. */
type RecordFor<Name extends Action> = (typeof RULES)[Name] extends { when(asker: Asker, record: infer Record): boolean }
  ? [record: Record]
  : [];

/** `open` routes identify nobody and get no scope, so they can reach no tenant's data. */
export type Access = Action | 'open';

export const ruleOf = (action: Action): Rule => RULES[action];

function admits({ roles, plans, auditors, reads }: Rule, asker: Asker): boolean {
  const isAuditor = asker.roles.length > 0 && asker.roles.every((role) => role === 'auditor');
  return (
    (asker.actor.kind !== 'api-key' || asker.keyScope === 'write' || reads === true) &&
    (roles ? roles.some((role) => asker.roles.includes(role)) : !isAuditor || auditors === true) &&
    (plans?.includes(asker.plan) ?? true)
  );
}

/** An API key must pass twice: as itself, and as its maker with the roles that they hold now. */
function askersIn(asker: Asker): Asker[] {
  const { actor, plan, makerRoles = [] } = asker;
  if (actor.kind !== 'api-key') return [asker];
  return [asker, { actor: { kind: 'user', id: actor.id }, plan, roles: makerRoles }];
}

/** Whether they may do it to any record at all: what a route asks before it has loaded one. */
export function canAttempt(asker: Asker, action: Action): boolean {
  const rule = ruleOf(action);
  return rule.actors.includes(asker.actor.kind) && askersIn(asker).every((each) => admits(rule, each));
}

export function can<Name extends Action>(asker: Asker, action: Name, ...[record]: RecordFor<Name>): boolean {
  const { when } = ruleOf(action);
  return canAttempt(asker, action) && askersIn(asker).every((each) => when?.(each, record as never) ?? true);
}

export const forbidden = (): ApiError => new ApiError('forbidden', 'forbidden');

/** For someone who fails `canAttempt`. A key is told when only its scope stands in the way. */
export function refuseAttempt(asker: Asker, action: Action): ApiError {
  if (!canAttempt({ ...asker, keyScope: 'write' }, action)) return forbidden();
  return new ApiError('forbidden', 'apiKeyReadOnly');
}

/** Throws the policy's refusal unless `can`. */
export function assertCan<Name extends Action>(asker: Asker, action: Name, ...record: RecordFor<Name>): void {
  if (!can(asker, action, ...record)) throw ruleOf(action).refusal?.() ?? forbidden();
}
