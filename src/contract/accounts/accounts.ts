import { z } from 'zod';
import { MAX_NAME_LENGTH, PASSWORD_LENGTH } from './account-rules.js';
import { userSchema } from './me.js';
import { profileSchema } from './profile.js';

export const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email('must be an email address'));

export const nameSchema = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(MAX_NAME_LENGTH)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must be one line of text');

/** A password as typed. The server judges a new one, so that it can say what is wrong with it. */
const passwordSchema = z
  .string()
  .min(1, 'must not be empty')
  .max(8 * PASSWORD_LENGTH.max);
const tokenSchema = z.string().min(1).max(200);
/** Six digits from an authenticator, or a recovery code. */
const codeSchema = z.string().trim().min(1).max(40);

export const doneSchema = z.object({ success: z.literal(true) });

/** An account with two-factor sign-in answers `code_required` until `code` is sent along. */
export const loginSchema = z.object({ email: emailSchema, password: passwordSchema, code: codeSchema.optional() });
export type Login = z.infer<typeof loginSchema>;

export const signedInSchema = z.object({ user: userSchema });
export type SignedIn = z.infer<typeof signedInSchema>;

export const signUpSchema = z.object({ email: emailSchema, name: nameSchema.optional(), password: passwordSchema });
export const ownerSetupSchema = signUpSchema.extend({
  token: tokenSchema,
  organizationName: nameSchema,
  /** Left out, experts are not admitted, and the dashboard asks. */
  expertAccess: z.boolean().optional(),
  profile: profileSchema.optional(),
});
/** With the password of the Free account at the invited address, and its `code` if it has one, that account joins. */
export const joinSchema = signUpSchema
  .omit({ email: true })
  .extend({ token: tokenSchema, code: codeSchema.optional() });
export const linkTokenSchema = z.object({ token: tokenSchema });
export const resetSchema = z.object({ token: tokenSchema, password: passwordSchema });
export const passwordChangeSchema = z.object({ currentPassword: passwordSchema, newPassword: passwordSchema });

/** An account that signs in through an identity provider has no password to give. */
export const confirmationSchema = z.object({ password: passwordSchema.optional() });
export const codeRequestSchema = z.object({ code: codeSchema });
export const recoveryCodesSchema = z.object({ recoveryCodes: z.array(z.string()) });
export const enrolmentSchema = recoveryCodesSchema.extend({ uri: z.string(), secret: z.string() });
export type Enrolment = z.infer<typeof enrolmentSchema>;

export const signInOptionsSchema = z.object({
  /** Whether a session cookie came along, so that a visitor's page need not ask who is signed in. */
  hasSession: z.boolean(),
  mail: z.boolean(),
  /** What to call the identity provider, if there is one. */
  identityProvider: z.string().nullable(),
  contactUrl: z.string().nullable(),
});
export type SignInOptions = z.infer<typeof signInOptionsSchema>;

const notificationSwitchesSchema = z.object({
  reviewAlerts: z.boolean(),
  complianceAlerts: z.boolean(),
  criticalAlerts: z.boolean(),
  slaWarnings: z.boolean(),
  dailySummary: z.boolean(),
});
export type NotificationSwitches = z.infer<typeof notificationSwitchesSchema>;

export const accountSchema = z.object({
  email: z.string(),
  name: z.string(),
  hasPassword: z.boolean(),
  notifications: notificationSwitchesSchema,
  organization: z.object({ name: z.string(), domain: z.string() }),
});
export type Account = z.infer<typeof accountSchema>;

/** A new address needs the password. */
export const accountChangeSchema = confirmationSchema.extend({
  email: emailSchema.optional(),
  name: nameSchema.optional(),
  notifications: notificationSwitchesSchema.partial().optional(),
});
export type AccountChange = z.infer<typeof accountChangeSchema>;

export const KEY_SCOPES = ['read', 'write'] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];

export const apiKeyRequestSchema = z.object({
  name: nameSchema,
  scope: z
    .enum(KEY_SCOPES)
    .default('read')
    .describe('`read` reads, asks and has documents reviewed; `write` also changes'),
});
export type ApiKeyRequest = z.infer<typeof apiKeyRequestSchema>;

export const apiKeySchema = z.object({
  id: z.string(),
  name: z.string(),
  scope: z.enum(KEY_SCOPES),
  ending: z.string(),
  ownerEmail: z.string(),
  createdAt: z.string(),
  usedAt: z.string().nullable(),
});
export type ApiKey = z.infer<typeof apiKeySchema>;

/** The only time that the key is shown. */
export const newApiKeySchema = z.object({ id: z.string(), key: z.string() });
export type NewApiKey = z.infer<typeof newApiKeySchema>;
