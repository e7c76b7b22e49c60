import type { ErrorCode, ErrorReply } from '../../contract/errors.js';
import { type ErrorKey, type ErrorText, wordError } from '../../engine/text/error-text.js';

/** A failure that the client is told about. The code decides the HTTP status, and `message` is the text in English. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly text: ErrorText,
    readonly extra: Omit<ErrorReply, 'error' | 'code'> = {},
  ) {
    super(wordError(text));
    this.name = 'ApiError';
  }
}

/** Refuses a save that was made without sight of a colleague's change, and shows what they saved. */
export function changedMeanwhile(current: object | null): ApiError {
  return new ApiError('changed_meanwhile', 'changedMeanwhile', { current: current && { ...current } });
}

type Missing<Key> = Key extends `notFound.${infer What}` ? What : never;

/** Also the answer for what belongs to someone else, so that ids cannot be probed. */
export function notFound(what: Missing<ErrorKey>): ApiError {
  return new ApiError('not_found', `notFound.${what}`);
}
