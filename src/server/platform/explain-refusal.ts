import { CUSTOM_STANDARD_FAULTS } from '../../contract/compliance/custom-standard.js';
import type { ErrorCode } from '../../contract/errors.js';
import type { Language } from '../../contract/languages.js';
import { DocumentError, ReadersBusyError } from '../../engine/documents/document-error.js';
import { UnknownStandardError } from '../../engine/review/resolve-standard.js';
import { ApiError } from './api-error.js';

function codeOf({ reason, code }: DocumentError): ErrorCode {
  if (reason === 'tooManyPages') return 'too_many_pages';
  return code === 'unsupported' ? 'unsupported_format' : 'unreadable_document';
}

/** Turns the engine's refusal of a file or a standard into the API's; any other error passes through. */
export function explainRefusal(error: unknown, language: Language, maxPages: number): unknown {
  if (error instanceof ReadersBusyError)
    return new ApiError('unavailable', { worded: error.message }, { retryAfterSeconds: 10 });
  if (error instanceof DocumentError) {
    const details = { ...error.values, reason: error.reason, maxPages };
    return new ApiError(codeOf(error), { worded: error.messageIn(language) }, { details });
  }
  if (!(error instanceof UnknownStandardError)) return error;
  const available = error.available.join(', ');
  if (error.fault) {
    const details = { reason: error.fault, available };
    return new ApiError('invalid_standard', { worded: CUSTOM_STANDARD_FAULTS[error.fault] }, { details });
  }
  return new ApiError('standard_unavailable', { key: 'noCatalogueToReview', available }, { details: { available } });
}
