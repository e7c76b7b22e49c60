import type { EmbedSession } from '../../contract/commerce/embeds.js';
import { readSaved, save } from './storage.js';

const query = new URLSearchParams(location.search);

/** Fixed as the page loads: another site may be framing it, so no later navigation brings cookies back. */
export const EMBED_INSTANCE: string | null =
  location.pathname === '/' && query.get('embed') === 'true' ? query.get('instance') : null;

let session: Promise<EmbedSession> | undefined;

/** Opens the visitor's session once, and again after a failure. */
export function embedSession(open: (body: object) => Promise<Response>): Promise<EmbedSession> {
  const key = `embed.${EMBED_INSTANCE}`;
  session ??= open({ instance: EMBED_INSTANCE, department: query.get('department'), token: readSaved(key) })
    .then((response) => response.json())
    .then(
      (opened: EmbedSession) => {
        save(key, opened.token);
        return opened;
      },
      (error) => {
        session = undefined;
        throw error;
      },
    );
  return session;
}
