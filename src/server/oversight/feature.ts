import type { Feature } from '../platform/feature.js';
import { expertsBarred } from '../rules/change-rules.js';
import { dashboardRoutes } from './dashboard-routes.js';
import { enforceDeadlines } from './enforce-deadlines.js';
import { recallFromExperts } from './escalate.js';
import { expertRoutes } from './expert-routes.js';
import { followStaffEverywhere } from './follow-staff.js';
import { heldSubject } from './held-subject.js';
import { mailDailySummary } from './mail-daily-summary.js';
import { queueRoutes } from './queue-routes.js';
import { recordRoutes } from './record-routes.js';
import { statusRoutes } from './status-routes.js';

export const oversightFeature: Feature = {
  routes: [...dashboardRoutes, ...queueRoutes, ...recordRoutes, ...expertRoutes, ...statusRoutes],
  listeners: [expertsBarred.listen(recallFromExperts), heldSubject],
  jobs: [
    { name: 'enforce-review-deadlines', schedule: '* * * * *', run: enforceDeadlines },
    { name: 'follow-review-staff', schedule: '* * * * *', run: followStaffEverywhere },
    { name: 'mail-daily-summary', schedule: '0 6 * * *', run: mailDailySummary },
  ],
  // Deadlines also pass while the server is switched off.
  setUp: (platform) => enforceDeadlines(platform).catch((err) => platform.log.error({ err }, 'Escalation failed')),
};
