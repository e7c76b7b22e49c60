/** The query of a page on the way in, which leads back to this one. */
export const returnHere = (): { next: string } => ({ next: location.pathname + location.search + location.hash });

/** Where this page's query says to go after signing in, if that is on this site. */
export function returnPath(): string | undefined {
  const next = new URLSearchParams(location.search).get('next');
  return next && /^\/(?![/\\])[^\s\\]*$/.test(next) ? next : undefined;
}
