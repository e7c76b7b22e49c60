import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { ERROR_STATUSES, type ErrorReply } from '../../../contract/errors.js';
import { ReadersBusyError } from '../../../engine/documents/document-error.js';
import { ModelsUnavailableError } from '../../../engine/models/models-unavailable-error.js';
import { ProviderError, type ProviderFault } from '../../../engine/outbound/provider-error.js';
import { type ErrorKey, wordError } from '../../../engine/text/error-text.js';
import { ApiError, notFound } from '../api-error.js';
import { DatabaseUnavailableError } from '../db/database.js';
import { serverBusy } from '../limit-concurrency.js';
import { invalidValues } from './invalid-values.js';
import { requestLanguage } from './request-language.js';

const FAULT_MESSAGES: Record<ProviderFault, ErrorKey> = {
  timeout: 'timeout',
  rate_limited: 'tooManyRequests',
  unavailable: 'providerUnavailable',
};

/** For a refusal whose cause names no time of its own. */
const USUAL_WAIT_SECONDS = 10;

/** Puts together again the issues that the validator took apart for Fastify. */
function issuesOf({ validation = [] }: FastifyError): z.core.$ZodIssue[] {
  return validation.map(
    ({ keyword, instancePath, message, params }) =>
      ({ ...params, code: keyword, path: instancePath.split('/').slice(1), message }) as z.core.$ZodIssue,
  );
}

/** Drizzle and better-auth each wrap what they catch. */
function causesOf(thrown: unknown): Error[] {
  return thrown instanceof Error ? [thrown, ...causesOf(thrown.cause)] : [];
}

/** What the client is told. An unexpected error's own text stays in the log. */
export function toApiError(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  if (thrown instanceof ProviderError) {
    return new ApiError(thrown.kind, FAULT_MESSAGES[thrown.kind], { retryAfterSeconds: thrown.retryAfterSeconds });
  }
  if (thrown instanceof ModelsUnavailableError) return new ApiError('unavailable', thrown.text);
  if (thrown instanceof ReadersBusyError) return serverBusy();
  const error = (thrown ?? {}) as FastifyError;
  if (error.name === 'TimeoutError') return new ApiError('timeout', 'timeout');
  const causes = causesOf(thrown);
  if (causes.some((fault) => fault instanceof ApiError && fault.code === 'unavailable')) return serverBusy();
  if (causes.some((fault) => fault instanceof DatabaseUnavailableError)) {
    return new ApiError('unavailable', 'databaseUnavailable', { retryAfterSeconds: 5 });
  }
  if (error.validationContext === 'params') return notFound('item');
  if (error.validation) return invalidValues(issuesOf(error), error.validationContext);
  if (error.statusCode === 413) return new ApiError('request_too_large', 'requestTooLarge');
  if (error.statusCode && error.statusCode < 500) return new ApiError('invalid_request', { worded: error.message });
  return new ApiError('internal', 'internal');
}

export function errorReply(request: FastifyRequest, { code, text, extra }: ApiError): ErrorReply {
  const error = wordError(text, requestLanguage(request));
  return { error, code, ...extra, message: extra.message && error };
}

export function replyWithError(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = toApiError(thrown);
  const { code, extra } = refusal;
  const status = ERROR_STATUSES[code];
  if (status >= 500 && !(thrown instanceof ApiError)) request.log.error({ err: thrown }, 'A request failed');
  const wait = extra.retryAfterSeconds || (code === 'rate_limited' || code === 'unavailable' ? USUAL_WAIT_SECONDS : 0);
  if (wait) reply.header('retry-after', Math.ceil(wait));
  reply.removeHeader('content-disposition');
  reply.code(status).type('application/json; charset=utf-8').send(errorReply(request, refusal));
}
