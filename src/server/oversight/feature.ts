import type { Feature } from '../platform/feature.js';
import { expertsBarred } from '../rules/change-rules.js';
import { heldSubject } from './held-subject.js';
import { enforceDeadlines } from './queue/enforce-deadlines.js';
import { recallFromExperts } from './queue/escalate.js';
import { followStaffEverywhere } from './queue/follow-staff.js';
import { mailDailySummary } from './reports/mail-daily-summary.js';
import { dashboardRoutes } from './routes/dashboard-routes.js';
import { expertRoutes } from './routes/expert-routes.js';
import { queueRoutes } from './routes/queue-routes.js';
import { recordRoutes } from './routes/record-routes.js';
import { statusRoutes } from './routes/status-routes.js';

export const oversightFeature = {
  routes: [...dashboardRoutes, ...queueRoutes, ...recordRoutes, ...expertRoutes, ...statusRoutes],
  listeners: [expertsBarred.listen(recallFromExperts), heldSubject],
  jobs: [
    { name: 'enforce-review-deadlines', schedule: '* * * * *', run: enforceDeadlines },
    { name: 'follow-review-staff', schedule: '* * * * *', run: followStaffEverywhere },
    { name: 'mail-daily-summary', schedule: '0 6 * * *', run: mailDailySummary },
  ],
  // Deadlines also pass while the server is switched off.
  setUp: (platform) => enforceDeadlines(platform).catch((err) => platform.log.error({ err }, 'Escalation failed')),
} satisfies Feature;
