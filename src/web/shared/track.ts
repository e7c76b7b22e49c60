import type { AnalyticsEvent } from '../../contract/commerce/analytics.js';
import { api } from '../lib/api.js';

/** Counts an event on our own server. A failure is of no concern to the user, so it is only logged. */
export function track(name: AnalyticsEvent): void {
  api.post('/api/analytics-events', { name }).catch((error) => console.warn('An event was not recorded', error));
}
