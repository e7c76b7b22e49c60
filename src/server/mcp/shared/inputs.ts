import { z } from 'zod';
import { chatRequestSchema } from '../../../contract/chat/chat.js';
import { checkRequestSchema } from '../../../contract/chat/check.js';
import { VERDICTS } from '../../../contract/documents/analysis.js';
import { DOCUMENT_KINDS } from '../../../contract/documents/document-kinds.js';
import { LANGUAGES } from '../../../contract/languages.js';

export const language = z.enum(LANGUAGES).default('en').describe('The language of the result');
export const standard = z.string().trim().min(1).max(200).describe('An id or a name, such as iso-27001 or "SOC 2"');

/** A result must fit a model's context, and all of it is masked. */
export const page = {
  offset: z.int().min(0).default(0),
  limit: z.int().min(1).max(50).default(20),
};

export function pageOf<Item>(items: readonly Item[], { offset, limit }: { offset: number; limit: number }) {
  const end = offset + limit;
  return { total: items.length, nextOffset: end < items.length ? end : undefined, items: items.slice(offset, end) };
}

export const findingChoice = {
  verdicts: z.array(z.enum(VERDICTS)).min(1).optional().describe('List only the clauses with these verdicts'),
  ...page,
};

// What both transports offer under one name.

export const ASK = {
  name: 'ask',
  description:
    'Answer a compliance question, citing its clauses. "fit" is "answer", "nearest" (no direct answer) or "none" (declined). Each of "choices" can be asked next.',
  input: z.strictObject({
    question: chatRequestSchema.shape.content,
    language: z.enum(LANGUAGES).optional().describe("By default the question's"),
  }),
};

export const LIST_STANDARDS = {
  name: 'list_standards',
  description: 'List the standards and laws that can be asked about and judged against.',
  input: z.strictObject({}),
};

export const GET_CLAUSE = {
  name: 'get_clause',
  description: 'Read what one clause requires, the evidence that auditors expect, and its counterparts elsewhere.',
  input: z.strictObject({
    standard,
    clause: z.string().trim().min(1).max(100).describe('Such as A.5.15 or Art. 33'),
    language,
  }),
};

export const CHECK_CLAIM = {
  name: 'check_claim',
  description:
    'Say whether a passage states a claim, gives part of it, contradicts it or is unrelated. "score" is the chance that it states it.',
  input: checkRequestSchema.strict(),
};

export const REVIEW_DOCUMENT = {
  name: 'review_document',
  description: 'Review one document against a standard, with a verdict and quotes for each clause in its scope.',
  input: z.strictObject({
    standard,
    kind: z.enum(DOCUMENT_KINDS).optional().describe('The kind of document, instead of detecting it'),
    language,
    ...findingChoice,
  }),
};
