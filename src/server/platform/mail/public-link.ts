import type { ServerSettings } from '../settings.js';

/** The address of a page, for use outside the site. It never comes from a Host header, which the sender chooses. */
export function publicLink({ PUBLIC_URL, PORT }: ServerSettings, path: string, port: number = PORT): string {
  return (PUBLIC_URL ?? `http://127.0.0.1:${port}`) + path;
}
