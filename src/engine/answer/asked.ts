import type { Fit } from '../../contract/chat/answer.js';
import type { Language } from '../../contract/languages.js';
import type { Engine } from '../engine.js';
import type { Clause } from '../knowledge/catalogue-schema.js';
import type { Understanding } from '../matching/understand-message.js';
import type { Memo, QuestionToAnswer } from './answer.js';
import type { Item } from './draft.js';
import type { PartSource } from './parts.js';
import type { QuestionReading } from './reading/read-question.js';
import type { QuestionScope } from './scope/read-scope.js';
import type { Wording } from './wording.js';

/** One question of a message, with all that can be told before any search. */
export interface Asked {
  engine: Engine;
  question: QuestionToAnswer & { language: Language };
  typed: string;
  /** What is matched: as typed, or after the question that it leans on. */
  text: string;
  /** That earlier question. */
  before?: string;
  reading: QuestionReading;
  understanding: Understanding;
  intent: string;
  scope: QuestionScope;
  wording: Wording;
}

export interface Quoted {
  /** `answer`: the question is about the organisation's own rules. `aside`: the passages only add to the clauses. */
  role: 'answer' | 'aside';
  text: string;
  documentIds: string[];
}

/** What an intent makes of a question, with no chat model. */
export interface Reply {
  items: Item[];
  fit: Fit;
  /** Where the items' words come from, if not from the catalogues that they cite. */
  source?: PartSource;
  choices?: string[];
  followUps?: string[];
  memo?: Memo;
  /** What a chat model may write from. Left out where the items are exact, and a model could only blur them. */
  forModel?: ClauseForModel[];
  /** What the organisation's own documents and records say. */
  quoted?: Quoted;
}

export interface ClauseForModel {
  clause: Clause;
  /** A written answer that rests on the clause. */
  answer?: string;
}

/** Nothing means that the question is not of its kind after all. */
export type Intent = (asked: Asked) => Promise<Reply | undefined> | Reply | undefined;
