import { z } from 'zod';
import { successSchema } from '../../contract/chat/conversations.js';
import {
  analyticsEventSchema,
  analyticsSchema,
  demoLinkSchema,
  newDemoLinkSchema,
  prospectEventSchema,
} from '../../contract/commerce/prospects.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { provideTitles } from '../platform/subjects/audit-titles.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { countAnalyticsEvent, countProspectEvent, readAnalytics } from './count-events.js';
import { DEMO_COOKIE, demoEndOf, identifyProspect } from './demo-session.js';
import { createDemoLink, endDemoLink, listDemoLinks } from './manage-demo-links.js';
import { demoLinks } from './tables.js';

const EVENT_RATE = { attempts: 120, seconds: 60 };
const done = () => ({ success: true as const });

export const prospectsFeature = {
  listeners: [
    provideTitles('demo-link', async ({ db, unseal }) =>
      (await db.select().from(demoLinks)).map(({ id, label }) => [id, unseal(demoLinks.label, id, label)]),
    ),
  ],
  identify: identifyProspect,
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/demo-links',
      summary: 'List the demo links with their funnels',
      access: 'installation.manage',
      reply: z.array(demoLinkSchema),
      handle: ({ platform, scope }) => readTenant(platform, scope, (tx) => listDemoLinks(platform, tx)),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/demo-links',
      summary: 'Make a demo link',
      access: 'installation.manage',
      body: newDemoLinkSchema,
      reply: demoLinkSchema,
      handle: ({ platform, scope, body }) => changeTenant(platform, scope, (tx) => createDemoLink(platform, tx, body)),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/demo-links/:id/end',
      summary: 'Make a demo link expire now',
      access: 'installation.manage',
      params: z.object({ id: z.uuid() }),
      reply: successSchema,
      handle: ({ platform, scope, params }) =>
        changeTenant(platform, scope, (tx) => endDemoLink(tx, params.id)).then(done),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/demo-sessions',
      summary: 'Enter demo mode with the token of a demo link',
      access: 'installation.enterDemo',
      body: z.object({ link: z.string().max(200) }),
      reply: successSchema,
      async handle({ platform, body: { link }, request, reply }) {
        const expires = await demoEndOf(platform, link);
        const secure = request.protocol === 'https';
        reply.setCookie(DEMO_COOKIE, link, { path: '/', httpOnly: true, sameSite: 'lax', secure, expires });
        return done();
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/prospect-events',
      summary: "Count a step in the funnel of the caller's demo link",
      access: 'installation.countEvent',
      rateLimit: EVENT_RATE,
      body: prospectEventSchema,
      reply: successSchema,
      handle: ({ platform, scope, body }) => countProspectEvent(platform, scope, body.eventType).then(done),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/analytics-events',
      summary: 'Count an interface event',
      access: 'installation.countEvent',
      rateLimit: EVENT_RATE,
      body: analyticsEventSchema,
      reply: successSchema,
      async handle({ platform, scope, body: { name } }) {
        await countAnalyticsEvent(platform, name);
        if (name === 'signup_interest') await countProspectEvent(platform, scope, name);
        return done();
      },
    }),
    defineRoute({
      method: 'GET',
      url: '/api/analytics-events',
      summary: 'The recent counts of the interface events',
      access: 'installation.manage',
      reply: analyticsSchema,
      handle: ({ platform }) => readAnalytics(platform),
    }),
  ],
} satisfies Feature;
