import { ApiError } from '../../api-error.js';
import { type Asker, EDITORS, ownsOrStewards, PEOPLE, PEOPLE_AND_KEYS, type Policy } from '../rule.js';

const editors = { actors: PEOPLE_AND_KEYS, roles: EDITORS };

export const registerPolicy = {
  'register.read': { ...editors, reads: true },
  'register.update': editors,
  /** An acceptance is the owner's own word. */
  'register.accept': {
    actors: PEOPLE,
    roles: EDITORS,
    when: ({ actor }: Asker, { ownerId }: { ownerId: string }) => actor.id === ownerId,
    refusal: () => new ApiError('forbidden', 'mayNotAcceptRisk'),
  },
  /** It asks who made the entry, since anyone may become its owner. */
  'register.delete': {
    ...editors,
    when: (asker: Asker, { createdBy, hasTimeline }: { createdBy: string; hasTimeline?: boolean }) =>
      ownsOrStewards(asker, { ownerId: hasTimeline ? '' : createdBy }),
    refusal: () => new ApiError('forbidden', 'mayNotDeleteEntry'),
  },
} satisfies Policy;
