import type { z } from 'zod';
import type { Fault } from '../../../contract/errors.js';
import { ApiError } from '../api-error.js';

const MAX_FAULTS = 5;

function problemOf(issue: z.core.$ZodIssue): Omit<Fault, 'field'> {
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return { problem: 'invalid' };
  const isText = issue.origin === 'string';
  const isList = issue.origin === 'array';
  if (issue.code === 'too_big') {
    const notText = isList ? 'tooMany' : 'tooLarge';
    return { problem: isText ? 'tooLong' : notText, limit: Number(issue.maximum) };
  }
  const limit = Number(issue.minimum);
  if ((isText || isList) && limit === 1) return { problem: 'empty' };
  return { problem: isText ? 'tooShort' : 'tooSmall', limit };
}

/** The text is the schema's, for programs. Pages word `faults` in the reader's language instead. */
export function invalidValues(issues: z.core.$ZodIssue[], whole = 'body'): ApiError {
  const shown = issues.slice(0, MAX_FAULTS).map((issue) => ({ issue, field: issue.path.join('.') || whole }));
  const worded = shown.map(({ issue, field }) => `${field}: ${issue.message}`).join('; ');
  return new ApiError(
    'invalid_request',
    { worded },
    {
      faults: shown.map(({ issue, field }) => ({ field, ...problemOf(issue) })),
    },
  );
}
