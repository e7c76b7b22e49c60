import { EDITORS, PEOPLE, PEOPLE_AND_KEYS, type Policy, STEWARDS } from '../rule.js';

export const assessmentPolicy = {
  'assessment.read': { actors: PEOPLE_AND_KEYS, roles: [...EDITORS, 'auditor'], reads: true },
  /** Without it, a reader gets only the parts that were chosen for the pack. */
  'assessment.readWhole': { actors: PEOPLE_AND_KEYS, roles: EDITORS, reads: true },
  'assessment.run': { actors: PEOPLE_AND_KEYS, roles: EDITORS },
  'assessment.draft': { actors: PEOPLE_AND_KEYS, roles: EDITORS },
  /** What is shown as a person's word cannot come from an API key. */
  'assessment.decide': { actors: PEOPLE, roles: EDITORS },
  'assessment.delete': { actors: PEOPLE, roles: STEWARDS },
} satisfies Policy;
