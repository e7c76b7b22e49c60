import { z } from 'zod';
import { daySchema } from '../documents/library.js';

export const SECTORS = [
  'software',
  'cloud_or_managed_services',
  'finance',
  'health',
  'manufacturing',
  'energy_or_utilities',
  'transport',
  'retail',
  'professional_services',
  'public_sector',
  'education',
  'other',
] as const;

export const DATA_ROLES = ['controller', 'processor', 'both'] as const;

export const PROFILE_LIMITS = {
  frameworks: 50,
  countries: 60,
  employees: 10_000_000,
  certificates: 30,
  name: 100,
} as const;

/** A certificate or an auditor's report. `expiresOn` is the last day on which it counts. */
const certificateSchema = z.object({ name: z.string().trim().min(2).max(PROFILE_LIMITS.name), expiresOn: daySchema });
export type Certificate = z.infer<typeof certificateSchema>;

/** What an organisation says about itself. Any of it may be unknown. */
export const profileSchema = z.object({
  /** The ids of the catalogues that it works to. */
  frameworks: z.array(z.string().max(100)).max(PROFILE_LIMITS.frameworks).default([]),
  /** Where it is established or serves people, as ISO 3166-1 alpha-2 codes, its home first. */
  countries: z
    .array(
      z
        .string()
        .max(2)
        .regex(/^[A-Z]{2}$/),
    )
    .max(PROFILE_LIMITS.countries)
    .default([]),
  employees: z.number().int().min(1).max(PROFILE_LIMITS.employees).optional(),
  sector: z.enum(SECTORS).optional(),
  dataRole: z.enum(DATA_ROLES).optional(),
  certificates: z.array(certificateSchema).max(PROFILE_LIMITS.certificates).optional(),
});
export type Profile = z.infer<typeof profileSchema>;

/** Replaces the profile. With `seen`, the profile as it was read, a colleague's change since then gets a 409. */
export const profileChangeSchema = profileSchema.extend({ seen: profileSchema.optional() });
export type ProfileChange = z.infer<typeof profileChangeSchema>;
