import { profileChangeSchema, profileSchema } from '../../contract/accounts/profile.js';
import { rulesChangeSchema, rulesSchema } from '../../contract/oversight/rules.js';
import { checkProfile } from '../accounts/check-profile.js';
import { expertsChosen, profileGiven } from '../accounts/hooks.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { changeProfile } from './change-profile.js';
import { changeRules } from './change-rules.js';
import { readProfile } from './read-profile.js';
import { readRules } from './read-rules.js';

export const rulesFeature = {
  listeners: [
    expertsChosen.listen(async ({ platform, scope, expertAccess }) => {
      await changeTenant(platform, scope, (tx) => changeRules(platform, tx, { expertAccess }));
    }),
    profileGiven.listen(async ({ platform, scope, profile }) => {
      await changeTenant(platform, scope, (tx) => changeProfile(tx, profile));
    }),
  ],
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/organization/profile',
      summary: "Read the organisation's frameworks, countries, size, sector, role and certificates",
      access: 'organization.enter',
      reply: profileSchema,
      handle: ({ platform, scope }) => readTenant(platform, scope, readProfile),
    }),
    defineRoute({
      method: 'PUT',
      url: '/api/organization/profile',
      summary: "Replace the organisation's profile",
      access: 'organization.manageRules',
      body: profileChangeSchema,
      reply: profileSchema,
      async handle({ platform, scope, body }) {
        checkProfile(platform, body);
        return changeTenant(platform, scope, (tx) => changeProfile(tx, body));
      },
    }),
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
} satisfies Feature;
