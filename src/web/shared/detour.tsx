import { Navigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { returnHere } from '../lib/return-path.js';

/** Goes to a page on the way in, which leads back to this one. */
export function Detour({ to }: { to: '/login' | '/two-factor' }): ReactNode {
  // The address changes while this is still on the page.
  const [search] = useState(returnHere);
  return <Navigate to={to} search={search} replace />;
}
