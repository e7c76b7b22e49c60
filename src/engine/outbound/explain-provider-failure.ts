import { causeInBrackets } from './network-cause.js';
import { ProviderError } from './provider-error.js';

interface FailedCall {
  statusCode?: number;
  responseHeaders?: Record<string, string>;
  responseBody?: string;
}

function retryAfterSeconds(headers: Record<string, string> = {}): number | undefined {
  const after = headers['retry-after'] ?? '';
  const readings = [
    Number.parseFloat(headers['retry-after-ms'] ?? '') / 1000,
    after ? Number(after) : Number.NaN,
    (Date.parse(after) - Date.now()) / 1000,
  ];
  const seconds = readings.find(Number.isFinite);
  return seconds === undefined ? undefined : Math.max(0, seconds);
}

function reasonFor(status: number | undefined, body: string, cause: unknown): string {
  if (status === undefined)
    return `The provider could not be reached, or the connection broke${causeInBrackets(cause)}.`;
  if (status < 300) return 'The provider sent a reply that could not be read.';
  if (status === 401 || status === 403) return `The provider refused the key (${status}). Check LLM_API_KEY.`;
  if (status === 404) return 'The provider knows no such model or address (404). Check LLM_MODEL and LLM_BASE_URL.';
  if (/context[ _](length|size)|prompt is too long/i.test(body)) {
    return "The request was longer than the model's context. Lower LLM_CONTEXT_TOKENS.";
  }
  return `The provider answered ${status}.`;
}

/** Reasoning models do, on Azure and behind gateways too, and name the field that they take. */
export function refusesMaxTokens(cause: unknown): boolean {
  const { statusCode, responseBody = '' } = (cause ?? {}) as FailedCall;
  return statusCode === 400 && /max_tokens.*not supported.*max_completion_tokens/s.test(responseBody);
}

/** The library's errors carry the whole request, so only their status and headers are taken over. */
export function explainProviderFailure(cause: unknown): { error: ProviderError; retryable: boolean } {
  if (cause instanceof ProviderError) return { error: cause, retryable: false };
  const { statusCode: status, responseHeaders, responseBody: body = '' } = (cause ?? {}) as FailedCall;
  const wait = retryAfterSeconds(responseHeaders);

  if (status === 429) {
    const spent = body.includes('insufficient_quota');
    const message = spent ? "The provider's quota is used up." : 'The provider is limiting our requests.';
    return { error: new ProviderError('rate_limited', message, wait), retryable: !spent };
  }
  const retryable = status === undefined || status === 408 || status === 409 || status >= 500;
  return { error: new ProviderError('unavailable', reasonFor(status, body, cause), wait), retryable };
}
