import { ApiError } from '../../api-error.js';
import { EDITORS, ownsOrStewards, PEOPLE_AND_KEYS, type Policy } from '../rule.js';

const editors = { actors: PEOPLE_AND_KEYS, roles: EDITORS };

export const documentPolicy = {
  'document.read': { ...editors, reads: true },
  'document.upload': editors,
  'document.update': editors,
  /** Whoever could take a document over could then delete it. */
  'document.transfer': {
    ...editors,
    when: ownsOrStewards,
    refusal: () => new ApiError('forbidden', 'mayNotReassignDocument'),
  },
  /** Asking staff to acknowledge it, and seeing their personal links. */
  'document.circulate': {
    ...editors,
    when: ownsOrStewards,
    refusal: () => new ApiError('forbidden', 'mayNotAskReaders'),
  },
  'document.delete': {
    ...editors,
    when: ownsOrStewards,
    refusal: () => new ApiError('forbidden', 'mayNotDeleteDocument'),
  },
} satisfies Policy;
