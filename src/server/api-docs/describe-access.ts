import { SESSION_COOKIE } from '../accounts/auth/auth-of.js';
import type { Access } from '../platform/access/can.js';
import { ruleOf } from '../platform/access/can.js';
import { VISITOR_COOKIE } from '../platform/access/identify-visitor.js';

export const SECURITY_SCHEMES = {
  'api-key': { type: 'http', scheme: 'bearer', description: 'A key from Settings or from POST /api/api-keys.' },
  user: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE, description: 'Set by POST /api/auth/login.' },
  visitor: { type: 'apiKey', in: 'cookie', name: VISITOR_COOKIE, description: 'Set by the first call without one.' },
  embed: { type: 'apiKey', in: 'header', name: 'x-embed-token', description: 'From POST /api/embed-sessions.' },
};

/** The credentials of which a route takes any one, and a sentence for each further condition. */
export function describeAccess(access: Access): { security: object[]; conditions: string[] } {
  if (access === 'open') return { security: [], conditions: [] };
  const { actors, roles, plans, reads } = ruleOf(access);
  // A key never has more than the lowest role, whatever its maker holds.
  const admitsKeys = roles?.includes('enterprise_user') ?? true;
  const schemes = actors.filter((actor) => actor in SECURITY_SCHEMES && (actor !== 'api-key' || admitsKeys));
  return {
    security: [...schemes.map((scheme) => ({ [scheme]: [] })), ...(actors.includes('visitor') ? [{}] : [])],
    conditions: [
      ...(roles ? [`Needs one of these roles: ${roles.join(', ')}.`] : []),
      ...(schemes.includes('api-key') && !reads ? ['An API key needs the scope `write`.'] : []),
      ...(plans ? [`Needs one of these plans: ${plans.join(', ')}.`] : []),
    ],
  };
}
