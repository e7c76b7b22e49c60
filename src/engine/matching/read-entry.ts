import type { Models } from '../models/models.js';
import { softmax } from './understand-message.js';

export interface EntryReading {
  /** The log-odds that the entry answers the question. */
  odds: number;
  /** The log-odds of yes over no, told twice: outright, and as the entry's own word or the other one. */
  outright: number;
  relative: number;
  /** The chance that either word answers it. */
  closed: number;
}

export interface ReadEntry {
  question: string;
  /** The word that answers `question`. */
  leads?: 'yes' | 'no';
  answer: string;
}

const OPENINGS = { yes: 'Yes. ', no: 'No. ' };

export const signOf = (leads: ReadEntry['leads']): number => (leads ? { yes: 1, no: -1 }[leads] : 0);

/** The answer matcher's reading of an English question with an English entry. */
export async function readEntry(
  models: Models,
  asked: string,
  { question, leads, answer }: ReadEntry,
): Promise<EntryReading> {
  const entry = `${question} ${leads ? OPENINGS[leads] : ''}${answer}`;
  const [odds = 0, same = 0, other = 0, , yes = 0, no = 0, neither = 0] = await models.match({
    question: asked,
    entry,
  });
  const [, , open = 0] = softmax([yes, no, neither]);
  return { odds, outright: yes - no, relative: signOf(leads) * (same - other), closed: 1 - open };
}
