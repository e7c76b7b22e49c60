import { EVERYONE, MEMBERS, PEOPLE_AND_KEYS, type Policy } from '../rule.js';

/** A conversation, and a document review in it, is found only by whoever began it. */
export const chatPolicy = {
  'chat.read': { actors: EVERYONE, auditors: true, reads: true },
  'chat.ask': { actors: EVERYONE, reads: true },
  'chat.askManager': { actors: PEOPLE_AND_KEYS, roles: MEMBERS, reads: true },
  'chat.update': { actors: EVERYONE },
  'chat.reviewDocument': { actors: EVERYONE, reads: true },
  'chat.checkClaim': { actors: EVERYONE, reads: true },
  'chat.useVoice': { actors: EVERYONE },
} satisfies Policy;
