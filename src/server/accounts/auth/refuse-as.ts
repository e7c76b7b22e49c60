import { isAPIError } from 'better-auth/api';
import { ApiError } from '../../platform/api-error.js';

/** For `catch`: turns a refusal by better-auth into ours, and lets every other failure through. */
export function refuseAs(refusal: ApiError): (error: unknown) => never {
  return (error) => {
    if (!isAPIError(error) || error.statusCode >= 500) throw error;
    if (error.statusCode === 429) throw new ApiError('rate_limited', 'tooManyAttempts');
    throw refusal;
  };
}
