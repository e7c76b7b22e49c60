import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Conversation } from '../../../../contract/chat/conversations.js';
import type { Message } from '../../../../contract/chat/messages.js';
import { api } from '../../../lib/api.js';
import { queryClient } from '../../../lib/query-client.js';

/** Where a chat's history is kept. The public chat and the portal differ in this, and share the rest. */
export interface ChatStore {
  name: string;
  listConversations(): Promise<Conversation[]>;
  listMessages(conversationId: string): Promise<Message[]>;
  renameConversation(conversationId: string, title: string): Promise<unknown>;
  deleteConversation(conversationId: string): Promise<unknown>;
}

const LIST_STALE_MS = 30_000;
/** While an answer is held, its decision should appear without a reload. */
const HELD_POLL_MS = 4000;
const PAGE_SIZE = 500;

async function listAll<Item extends { id: string }>(
  path: string,
  order: 'newest-first' | 'oldest-first',
): Promise<Item[]> {
  const newestFirst: Item[] = [];
  for (;;) {
    const before = newestFirst.at(-1)?.id;
    const page = await api.get<Item[]>(`${path}?limit=${PAGE_SIZE}${before ? `&before=${before}` : ''}`);
    newestFirst.push(...(order === 'newest-first' ? page : page.toReversed()));
    if (page.length < PAGE_SIZE) return order === 'newest-first' ? newestFirst : newestFirst.reverse();
  }
}

/** The store behind a route shaped like `/api/conversations`. */
export function chatStoreAt(path: string): ChatStore {
  const pathOf = (id: string) => `${path}/${encodeURIComponent(id)}`;
  return {
    name: path,
    listConversations: () => listAll(path, 'newest-first'),
    listMessages: (id) => listAll(`${pathOf(id)}/messages`, 'oldest-first'),
    renameConversation: (id, title) => api.patch(pathOf(id), { title }),
    deleteConversation: (id) => api.delete(pathOf(id)),
  };
}

export const conversationsKey = (store: ChatStore): unknown[] => [store.name, 'list'];
export const messagesKey = (store: ChatStore, conversationId?: string): unknown[] => [
  store.name,
  'messages',
  conversationId,
];

export function useConversations(store: ChatStore): UseQueryResult<Conversation[]> {
  return useQuery({ queryKey: conversationsKey(store), queryFn: store.listConversations, staleTime: LIST_STALE_MS });
}

export function useMessages(store: ChatStore, conversationId?: string): UseQueryResult<Message[]> {
  return useQuery({
    queryKey: messagesKey(store, conversationId),
    queryFn: () => (conversationId ? store.listMessages(conversationId) : []),
    initialData: conversationId ? undefined : [],
    refetchInterval: ({ state }) =>
      state.data?.some(({ humanReview }) => humanReview?.status === 'held') && HELD_POLL_MS,
    refetchIntervalInBackground: true,
  });
}

export async function deleteConversation(store: ChatStore, conversationId: string): Promise<void> {
  await store.deleteConversation(conversationId);
  queryClient.setQueryData<Conversation[]>(conversationsKey(store), (list) =>
    list?.filter(({ id }) => id !== conversationId),
  );
  void queryClient.invalidateQueries({ queryKey: messagesKey(store, conversationId), refetchType: 'none' });
}
