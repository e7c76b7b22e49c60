import { EDITORS, ownsOrStewards, PEOPLE_AND_KEYS, type Policy } from '../rule.js';

const editors = { actors: PEOPLE_AND_KEYS, roles: EDITORS };

/** An auditor sees only approved minutes, as a record of an assessment. */
export const managementReviewPolicy = {
  'managementReview.read': { ...editors, reads: true },
  'managementReview.update': editors,
  'managementReview.delete': { ...editors, when: ownsOrStewards },
} satisfies Policy;
