import { z } from 'zod';
import { LANGUAGES } from '../languages.js';

export const SITE_PAGES = ['terms', 'privacy', 'faq', 'enterprise', 'dual-trust', 'valuation'] as const;
export type SitePageName = (typeof SITE_PAGES)[number];

const itemSchema = z.object({
  title: z.string(),
  text: z.string().optional(),
  tag: z.string().optional(),
  value: z.string().optional(),
  /** From 0 to 100, drawn as a bar. */
  share: z.number().optional(),
  /** Other ways to ask a FAQ's question, for the support widget. */
  asks: z.array(z.string()).optional(),
});

export const siteContentSchema = z.object({
  title: z.string(),
  description: z.string(),
  notice: z.string().optional(),
  updated: z.iso.date().optional(),
  sections: z.array(
    z.object({
      id: z.string().optional(),
      title: z.string(),
      text: z.string().optional(),
      items: z.array(itemSchema).default([]),
    }),
  ),
});

/** GET /api/site?page=&language= */
export const sitePageSchema = siteContentSchema.extend({
  language: z.enum(LANGUAGES),
  contactUrl: z.string().optional(),
  managers: z.array(z.object({ name: z.string(), domain: z.string(), description: z.string() })).optional(),
});
export type SitePage = z.infer<typeof sitePageSchema>;
export type SiteSection = SitePage['sections'][number];

export const supportReplySchema = z.object({
  response: z.string(),
  /** The question is about compliance, and belongs in the main chat. */
  handOver: z.boolean(),
});
export type SupportReply = z.infer<typeof supportReplySchema>;
