import i18next from 'i18next';
import type { EnterpriseChatReply, EnterpriseChatRequest } from '../../../contract/chat/chat.js';
import { describeError } from '../../lib/describe-error.js';
import { queryClient } from '../../lib/query-client.js';
import { toast } from '../../lib/toast.js';
import { askWithProgress } from '../../shared/chat/ask-with-progress.js';
import type { PendingTurn } from '../../shared/chat/use-thread.js';

const t = i18next.getFixedT(null, 'workspace');

export function enterpriseTurn(request: Omit<EnterpriseChatRequest, 'conversationId'>): PendingTurn {
  return {
    kind: 'question',
    text: request.query,
    async perform(conversationId, controls) {
      try {
        const reply = await askWithProgress<EnterpriseChatReply>(
          '/api/enterprise/chat',
          { ...request, conversationId },
          controls,
        );
        if (reply.requiresReview) {
          toast({
            title: t('chat.heldTitle'),
            description: t('chat.held', { priority: t(`chat.priorities.${reply.priority}`) }),
          });
        }
        void queryClient.invalidateQueries({ queryKey: ['enterprise'], refetchType: 'none' });
        return { conversationId: reply.conversationId, messages: [reply.userMessage, reply.botMessage] };
      } catch (error) {
        if (!controls.signal.aborted)
          toast({ tone: 'danger', title: t('chat.error'), description: describeError(error) });
        throw error;
      }
    },
  };
}
