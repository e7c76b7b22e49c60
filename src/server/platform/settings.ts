import { resolve } from 'node:path';
import { z } from 'zod';
import { ROLES } from '../../contract/accounts/roles.js';
import { PLAN_IDS } from '../../contract/commerce/plans.js';
import { type Environment, httpUrlSetting, parseSettings, switchSetting } from '../../engine/parse-settings.js';

const PORT_FAULT = 'must be a whole number from 0 to 65535';
const portSetting = z.coerce.number(PORT_FAULT).int(PORT_FAULT).min(0, PORT_FAULT).max(65_535, PORT_FAULT);

/** A comma ends a pair, except after text with no equals sign or after a part of an LDAP name, such as `CN=Legal`. */
function splitPairs(list: string): string[] {
  const pairs = [''];
  for (const part of list.split(',')) {
    const endsInRole = ROLES.some((role) => part.trim().endsWith(role)) && part.includes('=');
    const goesOn = !endsInRole && /^([^=]*|\s*(cn|ou|dc|o|l|st|c|uid)=[^=]*)$/i.test(part);
    pairs.push(`${pairs.pop()}${part}${goesOn ? ',' : ''}`, ...(goesOn ? [] : ['']));
  }
  return pairs.filter(Boolean);
}

/** Such as `reviewers=enterprise_oversight,it=org_admin`. A group's name may hold commas and equals signs. */
const groupRolesSetting = z
  .string()
  .transform((list) => splitPairs(list).map((pair) => pair.split(/=(?=[^=]*$)/).map((part) => part.trim())))
  .pipe(z.array(z.tuple([z.string(), z.enum(ROLES).exclude(['auditor'])], 'must be group=role pairs')));

const domainsSetting = z
  .string()
  .transform((list) =>
    list
      .toLowerCase()
      .split(',')
      .map((domain) => domain.trim()),
  )
  .pipe(z.array(z.string().regex(z.regexes.domain, 'must be domains, such as example.com, separated by commas')));

const proxySchema = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
]);
const isProxyList = (list: string) => list.split(',').every((proxy) => proxySchema.safeParse(proxy.trim()).success);

export const serverSettingsSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: portSetting.default(3000),
  TRUSTED_PROXIES: z
    .string()
    .refine(isProxyList, 'must be IP addresses or ranges, such as 10.0.0.0/8, separated by commas')
    .optional(),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  METRICS_HOST: z.string().default('127.0.0.1'),
  METRICS_PORT: portSetting.optional(),
  RUN_JOBS: switchSetting(true),

  DATA_DIR: z
    .string()
    .default('data')
    .transform((folder) => resolve(folder)),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  DATABASE_POOL_SIZE: z.coerce.number().int().min(1).max(200).default(10),
  OPERATOR_KEY: z.string().optional(),
  OPERATOR_KEY_FILE: z.string().optional(),
  AUDIT_SIGNING_KEY: z.string().optional(),
  BACKUP_DIR: z.string().optional(),

  VISITOR_PLAN: z.enum(PLAN_IDS).default('free'),
  RATE_LIMIT_PER_MINUTE: z.coerce.number().int().min(0).default(300),
  /** Waives required two-factor sign-in. Only `serve --demo` sets it. */
  DEMO: switchSetting(false),

  PUBLIC_URL: httpUrlSetting.transform((url) => url.replace(/\/+$/, '')).optional(),
  CONTACT_URL: z.url({ protocol: /^(https?|mailto)$/, error: 'must be an http, https or mailto address' }).optional(),
  SMTP_URL: z
    .string()
    .regex(/^smtps?:\/\//, 'must start with smtp:// or smtps://')
    .optional(),
  MAIL_FROM: z.string().default('Clauseway <clauseway@localhost>'),

  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_BASE_URL: httpUrlSetting.default('https://api.stripe.com'),

  OIDC_ISSUER: httpUrlSetting.optional(),
  OIDC_CLIENT_ID: z.string().default('clauseway'),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_ORGANIZATION_ID: z.guid().optional(),
  OIDC_ALLOWED_DOMAINS: domainsSetting.optional(),
  OIDC_NAME: z.string().default('SSO'),
  OIDC_SCOPES: z.string().default('openid email profile'),
  OIDC_GROUPS_CLAIM: z.string().default('groups'),
  OIDC_GROUP_ROLES: groupRolesSetting.default([]),
});

export type ServerSettings = z.output<typeof serverSettingsSchema>;

export function readServerSettings(environment: Environment): ServerSettings {
  return parseSettings(serverSettingsSchema, environment);
}
