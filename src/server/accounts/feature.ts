import type { Feature } from '../platform/feature.js';
import { provideTitles } from '../platform/subjects/audit-titles.js';
import { adminCommands } from './admin-commands.js';
import { dropExpired } from './drop-expired.js';
import { identify } from './identify.js';
import { accountRoutes } from './routes/account-routes.js';
import { joiningRoutes } from './routes/joining-routes.js';
import { memberRoutes } from './routes/member-routes.js';
import { oidcRoutes } from './routes/oidc-routes.js';
import { organizationRoutes } from './routes/organization-routes.js';
import { passwordRoutes } from './routes/password-routes.js';
import { sessionRoutes } from './routes/session-routes.js';
import { twoFactorRoutes } from './routes/two-factor-routes.js';
import { apiKeys } from './tables.js';

export const accountsFeature = {
  listeners: [
    provideTitles('api_key', async ({ db, unseal }) =>
      (await db.select().from(apiKeys)).map(({ id, name }) => [id, unseal(apiKeys.name, id, name)]),
    ),
  ],
  identify,
  commands: adminCommands,
  jobs: [{ name: 'drop-expired-credentials', schedule: '17 * * * *', run: dropExpired }],
  routes: [
    ...sessionRoutes,
    ...joiningRoutes,
    ...passwordRoutes,
    ...twoFactorRoutes,
    ...oidcRoutes,
    ...accountRoutes,
    ...memberRoutes,
    ...organizationRoutes,
  ],
} satisfies Feature;
