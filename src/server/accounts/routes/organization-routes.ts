import { z } from 'zod';
import { doneSchema } from '../../../contract/accounts/accounts.js';
import {
  deliverySchema,
  newOrganizationSchema,
  organizationChangeSchema,
  organizationSchema,
} from '../../../contract/accounts/members.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { changeOrganization } from '../change-organization.js';
import { listOrganizations } from '../list-organizations.js';
import { offerOrganization } from '../members/offer-organization.js';
import { callerOf, DONE } from './route-parts.js';

export const organizationRoutes = [
  defineRoute({
    method: 'PATCH',
    url: '/api/organization',
    summary: "Set the organisation's name and domain",
    access: 'organization.update',
    body: organizationChangeSchema,
    reply: doneSchema,
    handle: ({ platform, scope, body }) => changeOrganization(platform, scope, body).then(() => DONE),
  }),
  defineRoute({
    method: 'GET',
    url: '/api/organizations',
    summary: 'Every organisation on this server',
    access: 'installation.manage',
    reply: z.array(organizationSchema),
    handle: ({ platform }) => listOrganizations(platform),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/organizations',
    summary: 'Make an Enterprise organisation and invite its first administrator',
    access: 'installation.manage',
    body: newOrganizationSchema,
    reply: deliverySchema.extend({ id: z.string() }),
    handle: ({ platform, scope, request, body }) => offerOrganization(platform, scope, callerOf(request), body),
  }),
];
