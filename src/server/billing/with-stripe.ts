import type Stripe from 'stripe';
import { fetchOutside } from '../../engine/outbound/fetch-outside.js';
import { ApiError } from '../platform/api-error.js';
import type { ServerSettings } from '../platform/settings.js';
import type { Store } from '../platform/store.js';

/** Without the webhook's secret a payment would be taken and grant nothing. */
export function takesPayments({ STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET }: ServerSettings): boolean {
  return Boolean(STRIPE_SECRET_KEY && STRIPE_WEBHOOK_SECRET);
}

export function requirePayments(settings: ServerSettings): void {
  if (takesPayments(settings)) return;
  throw new ApiError('payments_off', 'paymentsOff');
}

/** Loads the SDK on first use, and tells the caller no more of a provider's fault than that there was one. */
export async function withStripe<Result>(
  { settings, log }: Pick<Store, 'settings' | 'log'>,
  work: (stripe: Stripe) => Promise<Result>,
): Promise<Result> {
  requirePayments(settings);
  const { default: Client } = await import('stripe');
  const { hostname, port, protocol } = new URL(settings.STRIPE_BASE_URL);
  const isPlain = protocol === 'http:';
  const stripe = new Client(settings.STRIPE_SECRET_KEY ?? '', {
    host: hostname,
    port: port || (isPlain ? 80 : 443),
    protocol: isPlain ? 'http' : 'https',
    // The SDK's own agent ignores HTTPS_PROXY.
    httpClient: Client.createFetchHttpClient(fetchOutside),
    timeout: 15_000,
    maxNetworkRetries: 1,
    telemetry: false,
  });
  try {
    return await work(stripe);
  } catch (error) {
    if (!(error instanceof Client.errors.StripeError)) throw error;
    const { type, code, param, requestId, message: reason } = error;
    log.error({ type, code, param, requestId, reason }, 'A call to Stripe failed');
    throw new ApiError('payment_provider', 'paymentProviderFailed');
  }
}
