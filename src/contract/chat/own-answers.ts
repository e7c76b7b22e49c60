import { z } from 'zod';

export const OWN_ANSWER_LIMITS = {
  answers: 300,
  wordings: 10,
  wordingLength: 300,
  answerLength: 2000,
  clauses: 8,
} as const;

/** The latest askings that are kept, of members and of embeds each, and the questions that are listed. */
export const UNANSWERED_LIMITS = { kept: 1000, listed: 200 } as const;

const { wordings, wordingLength, answerLength, clauses } = OWN_ANSWER_LIMITS;

const fields = z.object({
  /** Ways of asking it. */
  questions: z.array(z.string().trim().min(1).max(wordingLength)).min(1).max(wordings),
  /** Plain text. */
  answer: z.string().trim().min(1).max(answerLength),
  /** As `FRAMEWORK:CLAUSE`, such as `gdpr:Art. 33`. */
  clauses: z.array(z.string().max(300)).max(clauses).default([]),
});
export type OwnAnswerFields = z.output<typeof fields>;

/** `unansweredId` takes the question that this answers off the list. */
export const newOwnAnswerSchema = fields.extend({ unansweredId: z.uuid().optional() });
export type NewOwnAnswer = z.output<typeof newOwnAnswerSchema>;

/** With the `revision` that was read, a colleague's change since then gets a 409. */
export const ownAnswerChangeSchema = fields.extend({ revision: z.number().int().optional() });
export type OwnAnswerChange = z.output<typeof ownAnswerChangeSchema>;

export const storedOwnAnswerSchema = z.object({
  id: z.string(),
  questions: z.array(z.string()),
  answer: z.string(),
  clauses: z.array(z.string()),
  revision: z.number(),
  updatedAt: z.string(),
});
export type StoredOwnAnswer = z.infer<typeof storedOwnAnswerSchema>;

const unansweredQuestionSchema = z.object({
  id: z.string(),
  /** Masked, in its latest wording. */
  question: z.string(),
  count: z.number(),
  /** How many of `count` came through an embed. */
  fromEmbeds: z.number(),
  /** Only the day, since the audit log would tell who asked at a given moment. */
  lastAskedOn: z.string(),
});
export type UnansweredQuestion = z.infer<typeof unansweredQuestionSchema>;

/** The most asked first. `total` includes those that are not listed. */
export const unansweredQuestionsSchema = z.object({ questions: z.array(unansweredQuestionSchema), total: z.number() });
export type UnansweredQuestions = z.infer<typeof unansweredQuestionsSchema>;
