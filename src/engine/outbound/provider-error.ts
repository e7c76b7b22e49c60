export type ProviderFault = 'timeout' | 'rate_limited' | 'unavailable';

/** An outside service failed. It never holds the request or the reply, so it is safe to log. */
export class ProviderError extends Error {
  constructor(
    readonly kind: ProviderFault,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
    this.name = 'ProviderError';
  }
}
