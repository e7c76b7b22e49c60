import { useMutation } from '@tanstack/react-query';
import { Copy, RotateCw, ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../../../contract/chat/messages.js';
import { api } from '../../../lib/api.js';
import { copyText } from '../../../lib/copy-text.js';
import { describeError } from '../../../lib/describe-error.js';
import { queryClient } from '../../../lib/query-client.js';
import { toast } from '../../../lib/toast.js';
import { IconButton } from '../../../ui/icon-button.js';

const THUMBS = [
  ['up', ThumbsUp],
  ['down', ThumbsDown],
] as const;

export function AnswerActions({
  message: { id, content, rating },
  onRetry,
}: {
  message: Message;
  onRetry?(): void;
}): ReactNode {
  const { t } = useTranslation(['chat', 'common']);
  const rate = useMutation({
    mutationFn: (next: Message['rating']) => api.put(`/api/messages/${id}/rating`, { rating: next }),
    onSuccess: (_, next) =>
      queryClient.setQueriesData<Message[]>({ predicate: ({ queryKey }) => queryKey[1] === 'messages' }, (messages) =>
        messages?.map((message) => (message.id === id ? { ...message, rating: next } : message)),
      ),
    onError: (error) => toast({ tone: 'danger', title: t('actions.failed'), description: describeError(error) }),
  });

  return (
    <>
      <IconButton size="icon-sm" label={t('common:clipboard.copy')} onClick={() => copyText(content)}>
        <Copy />
      </IconButton>
      {THUMBS.map(([value, Icon]) => (
        <IconButton
          key={value}
          size="icon-sm"
          label={t(`actions.${value}`)}
          aria-pressed={rating === value}
          onClick={() => rate.mutate(rating === value ? undefined : value)}
        >
          <Icon className={rating === value ? 'fill-current text-accent' : undefined} />
        </IconButton>
      ))}
      {onRetry && (
        <IconButton size="icon-sm" label={t('actions.retry')} onClick={onRetry}>
          <RotateCw />
        </IconButton>
      )}
    </>
  );
}
