import { inArray } from 'drizzle-orm';
import { can } from '../platform/access/can.js';
import { provideSubject } from '../platform/subjects/subject-source.js';
import { type HeldAnswer, heldAnswers } from './tables.js';

const NAME_CHARACTERS = 160;

function excerpt(question: string): string {
  const characters = [...question.replace(/\s+/g, ' ').trim()];
  return characters.slice(0, NAME_CHARACTERS).join('') + (characters.length > NAME_CHARACTERS ? '…' : '');
}

/** A held answer is named by its masked question, to those of its organisation who can read that elsewhere. */
export const heldSubject = provideSubject('held_answer', {
  async names(_, { db, scope, unseal }, ids) {
    const mayRead = ({ askerId, status }: HeldAnswer) =>
      askerId === scope.actor.id ||
      can(scope, 'heldAnswer.review') ||
      (status !== 'pending' && can(scope, 'heldAnswer.oversee'));
    const rows = await db.select().from(heldAnswers).where(inArray(heldAnswers.id, ids));
    return new Map(
      rows.filter(mayRead).map(({ id, body }) => [id, excerpt(unseal(heldAnswers.body, id, body).question)]),
    );
  },
});
