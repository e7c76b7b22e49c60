import type { FormRow, RowDraft } from '../../contract/documents/questionnaires.js';
import { isOpenQuestion } from '../text/is-open-question.js';
import { meaningOf, splitAnswer } from './answer-words.js';

/** What a form was filled in with, such as "Yes. We test each quarter." Words that start with no yes or no get none. */
export function draftOfExisting({ question, existing: { value, text } = { value: '', text: '' } }: FormRow): RowDraft {
  const { verdict, words } = splitAnswer(value);
  const meaning = meaningOf(verdict ?? '');
  const isOpen = isOpenQuestion(question);
  const answer = meaning && meaning !== 'not_applicable' ? meaning : isOpen && !meaning ? 'yes' : 'unstated';
  const option = meaning === 'not_applicable' || !meaning ? (verdict ?? value) : undefined;
  return { answer, text: [words, text].filter(Boolean).join(' '), option, quotes: [], certainty: 1, isOpen };
}
