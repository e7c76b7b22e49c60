import type { FastifyReply, FastifyRequest } from 'fastify';
import type { KeyScope } from '../../../contract/accounts/accounts.js';
import type { Role } from '../../../contract/accounts/roles.js';
import type { ManagerId } from '../../../contract/chat/managers.js';
import type { PlanId } from '../../../contract/commerce/plans.js';
import type { Store } from '../store.js';

export type ActorKind = 'visitor' | 'user' | 'api-key' | 'embed' | 'system';

/** Who is asking, as the server worked it out. Nothing here is taken from the request on trust. */
export interface Identity {
  tenantId: string;
  /** The id owns what the actor makes, such as conversations. */
  actor: { kind: ActorKind; id: string };
  plan: PlanId;
  roles: readonly Role[];
  /** For an API key: the roles that its maker holds now. */
  makerRoles?: readonly Role[];
  keyScope?: KeyScope;
  /** For the system at work on someone's request: whom the audit log credits. */
  actingFor?: Identity['actor'];
  /** The administrator who held the link that set this member's password. Each audit entry of theirs says so. */
  linkHeldBy?: string | null;
  /** For the anonymous: a keyed digest of their network address, which has an allowance of its own. */
  address?: string;
  /** For an embed's visitor: the manager that its department picks. */
  manager?: ManagerId;
  /** For a prospect: their demo link, and the tenant that made it. */
  demo?: { linkId: string; ownerId: string; expiresAt: Date };
}

/** Who an audit entry is by. */
export type Author = Pick<Identity, 'actor' | 'actingFor' | 'linkHeldBy'>;

/** Returns nothing if the request lacks its kind of credential, and throws an `ApiError` if that is a bad one. */
export type Identify = (store: Store, request: FastifyRequest, reply: FastifyReply) => Promise<Identity | undefined>;
