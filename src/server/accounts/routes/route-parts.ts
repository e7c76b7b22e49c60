import { z } from 'zod';
import { ADMINISTRATOR_ROLES } from '../../../contract/account-rules.js';
import type { AccessRule } from '../../platform/access/access-rule.js';

/** An API key manages no account. */
export const IN_PERSON: AccessRule = { actors: ['user'] };
export const ADMINISTRATOR: AccessRule = { ...IN_PERSON, roles: ADMINISTRATOR_ROLES };
export const SUPER_ADMIN: AccessRule = { ...IN_PERSON, roles: ['super_admin'] };

export const idParams = z.object({ id: z.guid().toLowerCase() });
export const DONE = { success: true } as const;
