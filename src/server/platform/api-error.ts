import type { ErrorCode, ErrorReply } from '../../contract/errors.js';

/** A failure that the client is told about. The code decides the HTTP status. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly extra: Omit<ErrorReply, 'error' | 'code'> = {},
  ) {
    super(message);
    this.name = 'ApiError';
  }
}

/** Refuses a save that was made without sight of a colleague's change, and shows what they saved. */
export function changedMeanwhile(current: object | null): ApiError {
  const extra = { current: current && { ...current } };
  return new ApiError(
    'changed_meanwhile',
    'A colleague has changed this since you opened it. Nothing was saved.',
    extra,
  );
}

/** Also the answer for what belongs to someone else, so that ids cannot be probed. */
export function notFound(what: string): ApiError {
  return new ApiError('not_found', `${what} not found.`);
}
