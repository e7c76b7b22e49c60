import type { Viewer } from '../../contract/accounts/me.js';
import { onUnauthenticated, request } from './api.js';
import { EMBED_INSTANCE } from './embed-session.js';
import { clearPersonalStorage, handStorageTo } from './personal-storage.js';
import { queryClient } from './query-client.js';
import { returnHere } from './return-path.js';

const CHECK_EVERY_MS = 3000;
const PATIENCE_MS = 10_000;

export const ME_KEY = ['me'];

/** Whom the page was drawn for; unknown until the server has answered. */
let shownTo: Viewer | undefined;
let takeDown: () => void = () => undefined;
let isLeaving = false;
let checking: Promise<void> = Promise.resolve();
let checksWaiting = 0;

/** A full load leaves nothing of this person's in memory. The page goes first, so that no prompt can hold it open. */
function leave(destination?: string): void {
  isLeaving = true;
  takeDown();
  if (destination) location.assign(destination);
  else location.reload();
}

function follow(viewer: Viewer, destination?: string): void {
  const before = shownTo;
  shownTo = viewer;
  const hasLostRole = before?.roles.some((role) => !viewer.roles.includes(role));
  if (before?.id && (before.id !== viewer.id || hasLostRole)) {
    // A page of the portal asks for a sign-in by itself. The chat would open as a visitor's.
    const needsSignIn = !viewer.id && new URLSearchParams(location.search).has('chat');
    leave(needsSignIn ? `/login?${new URLSearchParams(returnHere())}` : destination);
    return;
  }
  handStorageTo(viewer.id);
  if (!before) return;
  if (before.id !== viewer.id) void queryClient.resetQueries();
  else if (before.roles.length < viewer.roles.length) void queryClient.invalidateQueries({ queryKey: ME_KEY });
}

/**
 * Asks who is signed in, and makes the page and the browser's storage follow. If the page has to be loaded afresh, it
 * is at `destination`. Checks take turns, so that none is stale.
 */
export function checkSession(destination?: string): Promise<void> {
  checksWaiting += 1;
  checking = checking.then(async () => {
    const viewer: Viewer | undefined = await request(
      'GET',
      '/api/auth/viewer',
      undefined,
      AbortSignal.timeout(PATIENCE_MS),
    )
      .then((response) => response.json())
      // A server that cannot be reached has ended no session.
      .catch(() => undefined);
    checksWaiting -= 1;
    if (viewer && !isLeaving) follow(viewer, destination);
  });
  return checking;
}

/** Resolves once the storage is this person's, so nothing may be drawn before. `unmount` empties the page. */
export async function watchSession(unmount: () => void): Promise<void> {
  if (EMBED_INSTANCE) return;
  takeDown = unmount;
  const check = () => checksWaiting === 0 && void checkSession();
  const checkUnlessVisitor = () => shownTo?.id !== null && check();
  setInterval(checkUnlessVisitor, CHECK_EVERY_MS);
  onUnauthenticated(checkUnlessVisitor);
  document.addEventListener('visibilitychange', () => !document.hidden && check());
  addEventListener('pageshow', ({ persisted }) => persisted && (isLeaving ? location.reload() : check()));
  await checkSession();
}

export async function signOut(destination: string): Promise<void> {
  // Otherwise a check could take this for a session that ran out, and keep its work.
  isLeaving = true;
  await request('POST', '/api/auth/logout').catch((error: unknown) => {
    isLeaving = false;
    throw error;
  });
  leave(destination);
  clearPersonalStorage();
}
