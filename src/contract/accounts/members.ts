import { z } from 'zod';
import { PLAN_IDS } from '../commerce/plans.js';
import { AUDITOR_DAYS } from './account-rules.js';
import { emailSchema, nameSchema } from './accounts.js';
import { handedLinkSchema } from './me.js';
import { profileSchema } from './profile.js';
import { ROLES } from './roles.js';

const rolesSchema = z.array(z.enum(ROLES));

export const grantSchema = z.object({
  roles: rolesSchema
    .min(1, 'choose at least one')
    .max(ROLES.length)
    .refine((roles) => !roles.includes('auditor') || roles.length === 1, 'an auditor holds no other role'),
  /** How long from now an auditor keeps access. Left out, one who is an auditor already keeps their date. */
  accessDays: z.number().int().min(1).max(AUDITOR_DAYS.max).optional(),
});
export type Grant = z.infer<typeof grantSchema>;

export const invitationRequestSchema = grantSchema.extend({ email: emailSchema });
export type InvitationRequest = z.infer<typeof invitationRequestSchema>;

export const memberSchema = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  roles: rolesSchema,
  twoFactorEnabled: z.boolean(),
  canManage: z.boolean(),
  expiresAt: z.string().nullable(),
  handedLink: handedLinkSchema.optional(),
});
export type Member = z.infer<typeof memberSchema>;

export const invitationSchema = z.object({
  id: z.string(),
  email: z.string(),
  roles: rolesSchema,
  expiresAt: z.string(),
});
export type Invitation = z.infer<typeof invitationSchema>;

export const invitationPreviewSchema = z.object({
  email: z.string(),
  organizationName: z.string(),
  hasFreeAccount: z.boolean(),
});
export type InvitationPreview = z.infer<typeof invitationPreviewSchema>;

/** `link` is there when it could not be mailed, for the administrator to pass on. */
export const deliverySchema = z.object({ email: z.string(), mailed: z.boolean(), link: z.string().optional() });
export type Delivery = z.infer<typeof deliverySchema>;

export const organizationChangeSchema = z.object({
  name: nameSchema,
  domain: z
    .string()
    .trim()
    .toLowerCase()
    .max(253)
    .regex(/^(([\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,})?$/u, 'must look like example.com'),
});

export const newOrganizationSchema = z.object({
  name: nameSchema,
  adminEmail: emailSchema,
  profile: profileSchema.optional(),
});
export type NewOrganizationOffer = z.output<typeof newOrganizationSchema>;

export const organizationSchema = z.object({
  id: z.string(),
  name: z.string(),
  plan: z.enum(PLAN_IDS).nullable(),
  memberCount: z.number(),
});
export type Organization = z.infer<typeof organizationSchema>;
