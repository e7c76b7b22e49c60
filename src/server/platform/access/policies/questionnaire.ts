import { EDITORS, ownsOrStewards, PEOPLE, PEOPLE_AND_KEYS, type Policy } from '../rule.js';

const editors = { actors: PEOPLE_AND_KEYS, roles: EDITORS };

export const questionnairePolicy = {
  'questionnaire.read': { ...editors, reads: true },
  'questionnaire.update': editors,
  /** What goes to a customer as a person's word cannot come from an API key. */
  'questionnaire.approve': { actors: PEOPLE, roles: EDITORS },
  'questionnaire.delete': { ...editors, when: ownsOrStewards },
} satisfies Policy;
