import { PEOPLE, type Policy, STEWARDS } from '../rule.js';

/** An approval is a person's word, so it cannot come from an API key. */
const approvers = { actors: PEOPLE, roles: STEWARDS };

export const approvalPolicy = {
  'approval.give': approvers,
  'approval.withdraw': approvers,
} satisfies Policy;
