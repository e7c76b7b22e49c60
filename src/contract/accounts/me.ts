import { z } from 'zod';
import { PLAN_IDS } from '../commerce/plans.js';
import { ABILITIES } from './abilities.js';
import { ROLES } from './roles.js';

/** A password was set with a link that an administrator was handed. `holder` is null once they have been erased. */
export const handedLinkSchema = z.object({ holder: z.string().nullable(), usedAt: z.string() });
export type HandedLink = z.infer<typeof handedLinkSchema>;

/** The signed-in user. */
export const userSchema = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  /** `admin` for super_admin, `expert` for expert_hitl, else `user`. */
  role: z.enum(['admin', 'expert', 'user']),
  /** Highest first; empty for a Free or Pro account. */
  roles: z.array(z.enum(ROLES)),
  /** What the page may offer them. */
  abilities: z.array(z.enum(ABILITIES)),
  organizationId: z.string(),
  organizationName: z.string(),
  plan: z.enum(PLAN_IDS),
  twoFactorEnabled: z.boolean(),
  /** They may replace their second factor, but not go without. */
  twoFactorMandatory: z.boolean(),
  /** Their role needs two-factor sign-in, and every route with data refuses them until it is set up. */
  twoFactorRequired: z.boolean(),
  /** When an auditor's access ends. */
  accessEndsAt: z.string().optional(),
  handedLink: handedLinkSchema.optional(),
});
export type User = z.infer<typeof userSchema>;

/** GET /api/auth/me: the user, both at the top and under `user` as in the sign-in reply. 401 for a visitor. */
export const meSchema = userSchema.extend({ user: userSchema });
export type Me = z.infer<typeof meSchema>;

/** GET /api/auth/viewer, which an open page asks every few seconds. The id is null for a visitor. */
export const viewerSchema = z.object({ id: z.string().nullable(), roles: z.array(z.enum(ROLES)) });
export type Viewer = z.infer<typeof viewerSchema>;
