import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../../../contract/chat/messages.js';
import { Button } from '../../../ui/button.js';
import { EmptyState, QueryState } from '../../../ui/states.js';
import type { ReviewOrder } from '../../review/review-form.js';
import { InterruptedQuestion } from '../interrupted-question.js';
import { OpenTurn } from '../open-turn.js';
import type { Thread } from '../use-thread.js';
import { BotMessage } from './bot-message.js';
import { UserMessage } from './message-frames.js';

interface MessageListProps {
  thread: Thread;
  /** The assistant's name. */
  name: string;
  /** For a message that someone else wrote, such as another manager. */
  nameOf?(message: Message): string | undefined;
  onReview?(order: ReviewOrder): void;
  /** Shown while the conversation has nothing in it. */
  welcome: ReactNode;
  onAsk(question: string): void;
  onNewChat(): void;
  renderActions?(message: Message): ReactNode;
  /** Follows the last message. */
  children?: ReactNode;
}

export function MessageList({
  thread,
  name,
  nameOf,
  welcome,
  onAsk,
  onNewChat,
  onReview,
  renderActions,
  children,
}: MessageListProps): ReactNode {
  const { t } = useTranslation('chat');
  const log = useRef<HTMLDivElement>(null);
  const stored = thread.isGone ? [] : thread.messages.data;
  const lastId = stored?.at(-1)?.id;
  const beforeLast = stored?.at(-2);
  const retry = beforeLast?.sender === 'user' && !thread.busy ? () => onAsk(beforeLast.content) : undefined;
  const { startedAt, error, turn } = thread.open ?? {};
  const last = stored?.at(-1);
  const unanswered = last?.sender === 'user' ? last : undefined;
  // The open turn shows its question itself.
  const shown = stored?.filter((message) => message !== unanswered || message.content !== turn?.text);

  // The start of the latest turn, not its end: a long answer is read from the top.
  useLayoutEffect(() => {
    if (!lastId && !startedAt && !error) return;
    [...(log.current?.querySelectorAll('[data-turn]') ?? [])].at(-1)?.scrollIntoView({ block: 'start' });
  }, [lastId, startedAt, error]);

  return (
    <div className="relative min-h-0 grow overflow-y-auto">
      <div className="mx-auto flex min-h-full w-full max-w-3xl flex-col gap-6 px-4 py-6 sm:px-6">
        {thread.isGone ? (
          !thread.open && (
            <EmptyState
              title={t('conversations.gone')}
              description={t('conversations.goneHint')}
              action={<Button onClick={onNewChat}>{t('conversations.new')}</Button>}
            />
          )
        ) : (
          <QueryState query={thread.messages}>
            {(messages) => messages.length === 0 && !thread.open && welcome}
          </QueryState>
        )}
        <div ref={log} role="log" aria-label={t('messages')} className="space-y-6 empty:absolute">
          {shown?.map((message) =>
            message.sender === 'user' ? (
              <UserMessage key={message.id} text={message.content} at={message.timestamp} />
            ) : (
              <BotMessage
                key={message.id}
                message={message}
                name={nameOf?.(message) ?? name}
                onReview={onReview}
                onAsk={message.id === lastId && !thread.busy ? onAsk : undefined}
                onRetry={message.id === lastId ? retry : undefined}
                actions={renderActions?.(message)}
              />
            ),
          )}
          {unanswered && !thread.open && <InterruptedQuestion name={name} onRetry={() => onAsk(unanswered.content)} />}
          <OpenTurn thread={thread} name={name} />
        </div>
        {children}
      </div>
    </div>
  );
}
