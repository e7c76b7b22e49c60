import type { ProspectEvent } from '../../../contract/commerce/prospects.js';
import type { Usage } from '../../../contract/commerce/usage.js';
import { api, FailedCallError } from '../../lib/api.js';

/** The server knows the prospect and their link from its cookies. */
export function sendProspectEvent(eventType: ProspectEvent): void {
  api.post('/api/prospect-events', { eventType }).catch((error) => console.warn('An event was not recorded', error));
}

/** Passes a question's outcome on, and counts it in the funnel if a prospect asked. */
export async function withProspectEvents<Reply extends { authoritativeUsage: Usage }>(
  asking: Promise<Reply>,
): Promise<Reply> {
  try {
    const reply = await asking;
    if (reply.authoritativeUsage.demoLinkId) sendProspectEvent('question');
    return reply;
  } catch (error) {
    if (error instanceof FailedCallError && error.reply.code === 'demo_limit') sendProspectEvent('demo_limit_reached');
    throw error;
  }
}
