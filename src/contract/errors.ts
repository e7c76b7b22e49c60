import { z } from 'zod';

/** Every way a request can fail, with its HTTP status. `error` is a text for people, in the caller's language. */
export const ERROR_STATUSES = {
  invalid_request: 400,
  file_required: 400,
  invalid_standard: 400,
  weak_password: 400,
  invalid_link: 400,
  unauthenticated: 401,
  invalid_credentials: 401,
  code_required: 401,
  invalid_code: 401,
  two_factor_required: 403,
  wrong_password: 403,
  forbidden: 403,
  cross_site_request: 403,
  question_limit: 403,
  review_limit: 403,
  demo_limit: 403,
  not_found: 404,
  conflict: 409,
  changed_meanwhile: 409,
  name_taken: 409,
  request_too_large: 413,
  file_too_large: 413,
  unsupported_format: 415,
  too_many_pages: 422,
  unreadable_document: 422,
  standard_unavailable: 422,
  unreadable_source: 422,
  rate_limited: 429,
  cancelled: 499,
  internal: 500,
  payment_provider: 502,
  payments_off: 503,
  unavailable: 503,
  timeout: 504,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUSES;

/** What is wrong with one value of a request, for a page to put into its own words. */
const faultSchema = z.object({
  /** Such as `maskingTerms.always.2`. */
  field: z.string(),
  problem: z.enum(['empty', 'tooShort', 'tooLong', 'tooSmall', 'tooLarge', 'tooMany', 'invalid']),
  limit: z.number().optional(),
});
export type Fault = z.infer<typeof faultSchema>;

export const errorReplySchema = z.object({
  error: z.string(),
  code: z.enum(Object.keys(ERROR_STATUSES) as ErrorCode[]),
  /**
   * Values for the translated text: `limit` (allowances), `maxMegabytes` and `megabytes` (file_too_large),
   * `maxPages` (too_many_pages), `reason` (unreadable_document, invalid_standard), `available` (standard_unavailable).
   */
  details: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  /** With `invalid_request`, when values do not fit the route's schema. */
  faults: z.array(faultSchema).optional(),
  /** With `changed_meanwhile` and `name_taken`: the record as it is now. */
  current: z.record(z.string(), z.unknown()).nullable().optional(),
  /** The same as `error`, where the page reads a refusal. */
  message: z.string().optional(),
  showUpgrade: z.boolean().optional(),
  upgradeUrl: z.string().optional(),
  /** For a visitor who needs an account to go on. */
  signUpUrl: z.string().optional(),
  retryAfterSeconds: z.number().optional(),
});
export type ErrorReply = z.infer<typeof errorReplySchema>;
