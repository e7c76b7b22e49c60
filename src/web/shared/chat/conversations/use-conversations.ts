import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Conversation } from '../../../../contract/chat/conversations.js';
import type { Message } from '../../../../contract/chat/messages.js';
import { api } from '../../../lib/api.js';
import { queryClient } from '../../../lib/query-client.js';

const LIST_STALE_MS = 30_000;
/** While an answer is held, its decision should appear without a reload. */
const HELD_POLL_MS = 4000;
const PAGE_SIZE = 500;

async function listAll<Item extends { id: string }>(
  readPage: (page: Record<string, string>) => Promise<Item[]>,
  order: 'newest-first' | 'oldest-first',
): Promise<Item[]> {
  const newestFirst: Item[] = [];
  for (;;) {
    const before = newestFirst.at(-1)?.id;
    const page = await readPage({ limit: `${PAGE_SIZE}`, ...(before && { before }) });
    newestFirst.push(...(order === 'newest-first' ? page : page.toReversed()));
    if (page.length < PAGE_SIZE) return order === 'newest-first' ? newestFirst : newestFirst.reverse();
  }
}

const pathOf = (id: string) => `/api/conversations/${encodeURIComponent(id)}` as const;

const listConversations = (): Promise<Conversation[]> =>
  listAll((page) => api.get('/api/conversations', page), 'newest-first');

export const listMessages = (id: string): Promise<Message[]> =>
  listAll((page) => api.get(`${pathOf(id)}/messages`, page), 'oldest-first');

export const renameConversation = (id: string, title: string): Promise<unknown> => api.patch(pathOf(id), { title });

export const CONVERSATIONS_KEY = ['conversations', 'list'];
export const messagesKey = (conversationId?: string): unknown[] => ['conversations', 'messages', conversationId];

export function useConversations(): UseQueryResult<Conversation[]> {
  return useQuery({ queryKey: CONVERSATIONS_KEY, queryFn: listConversations, staleTime: LIST_STALE_MS });
}

export function useMessages(conversationId?: string): UseQueryResult<Message[]> {
  return useQuery({
    queryKey: messagesKey(conversationId),
    queryFn: () => (conversationId ? listMessages(conversationId) : []),
    initialData: conversationId ? undefined : [],
    refetchInterval: ({ state }) =>
      state.data?.some(({ humanReview }) => humanReview?.status === 'held') && HELD_POLL_MS,
    refetchIntervalInBackground: true,
  });
}

export async function deleteConversation(conversationId: string): Promise<void> {
  await api.delete(pathOf(conversationId));
  queryClient.setQueryData<Conversation[]>(CONVERSATIONS_KEY, (list) =>
    list?.filter(({ id }) => id !== conversationId),
  );
  void queryClient.invalidateQueries({ queryKey: messagesKey(conversationId), refetchType: 'none' });
}
