import { MEMBERS, PEOPLE, PEOPLE_AND_KEYS, type Policy } from '../rule.js';

/** Review is for people: an API key could approve what no human has read. */
export const heldAnswerPolicy = {
  'heldAnswer.count': { actors: PEOPLE_AND_KEYS, roles: MEMBERS, reads: true },
  'heldAnswer.review': { actors: PEOPLE, roles: ['enterprise_oversight'] },
  'heldAnswer.reviewAsExpert': { actors: PEOPLE, roles: ['expert_hitl', 'super_admin'] },
  'heldAnswer.track': { actors: PEOPLE, roles: ['enterprise_oversight', 'org_admin', 'expert_hitl', 'super_admin'] },
  'heldAnswer.oversee': { actors: PEOPLE, roles: ['enterprise_oversight', 'org_admin'] },
} satisfies Policy;
