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

/** Also the answer for what belongs to someone else, so that ids cannot be probed. */
export function notFound(what: string): ApiError {
  return new ApiError('not_found', `${what} not found.`);
}
