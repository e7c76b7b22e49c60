import type { ReactNode } from 'react';
import { EMBED_INSTANCE } from '../../lib/embed-session.js';
import { QueryState } from '../../ui/states.js';
import { useEmbed } from './use-embed.js';

/** Shows an embed's chat once its session is open, or why it cannot be. */
export function EmbedGate({ children }: { children: ReactNode }): ReactNode {
  const embed = useEmbed();
  return EMBED_INSTANCE ? <QueryState query={embed}>{() => children}</QueryState> : children;
}
