import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ChatReply, ChatRequest } from '../../../contract/chat/chat.js';
import type { Usage } from '../../../contract/commerce/usage.js';
import type { ReviewEvent, ReviewReply } from '../../../contract/documents/review-request.js';
import type { Language } from '../../../contract/languages.js';
import { api } from '../../lib/api.js';
import { postForEvents } from '../../lib/post-for-events.js';
import { queryClient } from '../../lib/query-client.js';
import { askWithProgress } from '../../shared/chat/ask-with-progress.js';
import type { PendingTurn } from '../../shared/chat/use-thread.js';
import { withProspectEvents } from '../../shared/demo/prospect-events.js';
import type { ReviewOrder } from '../../shared/review/review-form.js';
import { reviewedFiles } from '../../shared/review/reviewed-files.js';
import { recheckStatus } from '../../shared/use-status.js';

const USAGE_KEY = ['usage'];

export function useUsage(): UseQueryResult<Usage> {
  return useQuery({ queryKey: USAGE_KEY, queryFn: () => api.get('/api/usage/anonymous') });
}

/** Keeps the usage line true; after a refusal too, since another tab may have spent the allowance. */
async function tracked<Reply extends { authoritativeUsage: Usage }>(call: Promise<Reply>): Promise<Reply> {
  try {
    const reply = await call;
    queryClient.setQueryData(USAGE_KEY, reply.authoritativeUsage);
    return reply;
  } catch (error) {
    void queryClient.invalidateQueries({ queryKey: USAGE_KEY });
    throw error;
  }
}

export function questionTurn(request: Omit<ChatRequest, 'conversationId'>): PendingTurn {
  return {
    kind: 'question',
    text: request.content,
    async perform(conversationId, controls) {
      const asking = askWithProgress<ChatReply>('/api/chat', { ...request, conversationId }, controls);
      const reply = await tracked(withProspectEvents(asking));
      return { conversationId: reply.conversationId, messages: [reply.userMessage, reply.botMessage] };
    },
  };
}

export function reviewTurn({ file, ...fields }: ReviewOrder, language: Language): PendingTurn {
  return {
    kind: 'review',
    text: file.name,
    async perform(conversationId, { signal, report, idempotencyKey }) {
      const form = new FormData();
      for (const [name, value] of Object.entries({ ...fields, language, conversationId }))
        if (value) form.set(name, value);
      form.set('document', file);
      const onEvent = (event: ReviewEvent) => {
        if (event.type === 'models') recheckStatus();
        if (event.type === 'progress') report({ stage: event.stage, share: event.done / (event.total || 1) });
      };
      const reply = await tracked(
        postForEvents<ReviewReply, ReviewEvent>('/api/document-review', form, { signal, idempotencyKey, onEvent }),
      );
      reviewedFiles.set(reply.botMessage.id, file);
      return { conversationId: reply.conversationId, messages: [reply.botMessage] };
    },
  };
}
