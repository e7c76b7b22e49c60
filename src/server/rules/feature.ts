import { rulesChangeSchema, rulesSchema } from '../../contract/rules.js';
import { expertsChosen } from '../accounts/hooks.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { changeRules } from './change-rules.js';
import { readRules } from './read-rules.js';

export const rulesFeature: Feature = {
  listeners: [
    expertsChosen.listen(async ({ platform, scope, expertAccess }) => {
      await changeTenant(platform, scope, (tx) => changeRules(platform, tx, { expertAccess }));
    }),
  ],
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/enterprise/rules',
      summary: "Read the organisation's rules",
      access: 'organization.manageRules',
      reply: rulesSchema,
      handle: ({ platform, scope }) => readTenant(platform, scope, readRules),
    }),
    defineRoute({
      method: 'PUT',
      url: '/api/enterprise/rules',
      summary: "Change any of the organisation's rules",
      access: 'organization.manageRules',
      body: rulesChangeSchema,
      bodyLimit: 1024 * 1024,
      reply: rulesSchema,
      handle: ({ platform, scope, body }) => changeTenant(platform, scope, (tx) => changeRules(platform, tx, body)),
    }),
  ],
};
