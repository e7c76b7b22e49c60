import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { EmbedSession } from '../../../contract/commerce/embeds.js';
import { openEmbed } from '../../lib/api.js';
import { EMBED_INSTANCE } from '../../lib/embed-session.js';

/** The name and greeting of the embed that this page is. On any other page there is no data. */
export function useEmbed(): UseQueryResult<EmbedSession> {
  return useQuery({ queryKey: ['embed'], queryFn: openEmbed, enabled: Boolean(EMBED_INSTANCE) });
}
