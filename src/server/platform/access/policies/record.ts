import { ApiError } from '../../api-error.js';
import { EDITORS, ownsOrStewards, PEOPLE, type Policy } from '../rule.js';

/** A record is shown as a person's word, so it cannot come from an API key. */
export const recordPolicy = {
  'record.attach': { actors: PEOPLE, roles: EDITORS },
  'record.change': {
    actors: PEOPLE,
    roles: EDITORS,
    when: ownsOrStewards,
    refusal: () => new ApiError('forbidden', 'mayNotChangeRecord'),
  },
  'record.remove': {
    actors: PEOPLE,
    roles: EDITORS,
    when: ownsOrStewards,
    refusal: () => new ApiError('forbidden', 'mayNotRemoveRecord'),
  },
} satisfies Policy;
