import type { Role } from '../../contract/roles.js';
import type { NotificationRow } from './tables.js';

export const isExpert = (roles: readonly Role[]): boolean =>
  roles.includes('expert_hitl') || roles.includes('super_admin');

/** Where someone with these roles can act on a notification. */
export function pageFor({ kind, audience, conversationId }: NotificationRow, roles: readonly Role[]): string {
  if (kind === 'approved' || kind === 'rejected') return `/portal/chat?chat=${conversationId}`;
  if (kind === 'task_assigned' || kind === 'task_due') return '/portal/tasks';
  if (audience.includes('experts') && isExpert(roles)) return '/expert/hitl-review';
  if (kind === 'unattended') return '/portal/members';
  return roles.includes('enterprise_oversight') ? '/portal/hitl-review' : '/portal/dashboard';
}
