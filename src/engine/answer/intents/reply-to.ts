import type { Asked, Intent, Reply } from '../asked.js';
import { WORK_LISTS } from '../own-work.js';
import { answerGenerally } from './answer-generally.js';
import { addOwnRule, askLibrary } from './ask-library.js';
import { askAboutResults, askAboutReview, giveOwnAnswer, listWork } from './ask-own-work.js';
import { compareFrameworks } from './compare-frameworks.js';
import { draftDocument } from './draft-document.js';
import { fallBackToCatalogue, findNamedClause, listClauses, listMandatory, lookUpClause } from './look-up.js';
import { acknowledgeThanks, answerAboutProduct, greet } from './make-conversation.js';
import { workItOut } from './work-it-out.js';

/** By the question encoder's classes. The first that replies is taken; if none does, the question is a general one. */
const INTENTS: Record<string, Intent[]> = {
  greeting: [greet],
  thanks: [acknowledgeThanks],
  'about-us': [answerAboutProduct, greet],
  product: [answerAboutProduct],
  clause: [askAboutReview, lookUpClause],
  mapping: [lookUpClause, compareFrameworks],
  outline: [listClauses],
  mandatory: [listMandatory],
  compare: [compareFrameworks],
  result: [askAboutResults],
  gaps: [askAboutResults],
  strengths: [askAboutResults],
  finding: [askAboutResults, lookUpClause],
  draft: [draftDocument],
  library: [askAboutReview, askLibrary],
  ...Object.fromEntries(WORK_LISTS.map((name) => [name === 'due' ? name : `register-${name}`, [listWork(name)]])),
};

async function replyGenerally(asked: Asked): Promise<Reply> {
  const general = await answerGenerally(asked);
  // An answer must not pass over a clause number that is wrong.
  const isMistaken = ['unknown-clause', 'former-clause'].includes(findNamedClause(asked)?.kind ?? '');
  const looked = general.fit === 'answer' && !isMistaken ? undefined : fallBackToCatalogue(asked);
  return addOwnRule(asked, looked ? { ...looked, choices: general.choices } : general);
}

export async function replyTo(asked: Asked): Promise<Reply> {
  for (const intent of [giveOwnAnswer, workItOut, ...(INTENTS[asked.intent] ?? [])]) {
    const reply = await intent(asked);
    if (reply) return reply;
  }
  return replyGenerally(asked);
}
