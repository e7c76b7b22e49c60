import { EVERYONE, MEMBERS, PEOPLE_AND_KEYS, type Policy } from '../rule.js';

/** A conversation, and a document review in it, is found only by whoever began it. */
export const chatPolicy = {
  'chat.read': { actors: EVERYONE, auditors: true },
  'chat.ask': { actors: EVERYONE },
  'chat.askManager': { actors: PEOPLE_AND_KEYS, roles: MEMBERS },
  'chat.update': { actors: EVERYONE },
  'chat.reviewDocument': { actors: EVERYONE },
  'chat.checkClaim': { actors: EVERYONE },
  'chat.useVoice': { actors: EVERYONE },
} satisfies Policy;
