import { createContext, use } from 'react';
import type { User } from '../../../contract/accounts/me.js';

export const PortalUserContext = createContext<User | undefined>(undefined);

/** Inside the portal somebody is always signed in. */
export function usePortalUser(): User {
  const user = use(PortalUserContext);
  if (!user) throw new Error('This page must be a child of portalRoute.');
  return user;
}
