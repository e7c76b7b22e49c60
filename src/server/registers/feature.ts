import { REGISTERS } from '../../contract/registers/registers.js';
import { entryNameSchema, registersSchema } from '../../contract/registers/replies.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { listeners } from './listeners.js';
import { listRegisters, locateEntry } from './lists/list-entries.js';
import { tendIndexes } from './lists/tend-indexes.js';
import { remindEntryOwners } from './remind-owners.js';
import { params, registerRoutes } from './routes/register-routes.js';
import { workRoutes } from './routes/work-routes.js';

export const registersFeature = {
  listeners,
  jobs: [{ name: 'remind-entry-owners', schedule: '*/5 * * * *', run: remindEntryOwners }],
  tendMemory: tendIndexes,
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/registers',
      summary: 'Count the entries of each register',
      access: 'register.read',
      reply: registersSchema,
      handle: ({ platform, scope }) => listRegisters(platform, scope),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/registers/entries/:id',
      summary: 'Find the register that an entry is in',
      access: 'register.read',
      params,
      reply: entryNameSchema,
      handle: ({ platform, scope, params }) => locateEntry(platform, scope, params),
    }),
    ...Object.values(REGISTERS).flatMap(registerRoutes),
    ...workRoutes,
  ],
} satisfies Feature;
