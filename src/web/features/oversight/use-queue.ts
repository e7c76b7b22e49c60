import { type UseInfiniteQueryResult, type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Priority } from '../../../contract/chat/answer.js';
import type { ReviewTier } from '../../../contract/oversight/human-review.js';
import type { ExpertItem, Queue, QueueItem } from '../../../contract/oversight/review-queue.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { toast } from '../../lib/toast.js';
import { usePortalUser } from '../../shared/portal/use-portal-user.js';
import { distinctRequests, usePagedList } from './use-paged-list.js';

export type QueuedAnswer = QueueItem & Partial<ExpertItem>;
export type QueueReply = Pick<Queue, 'more' | 'counts' | 'ownHeld'> & {
  reviews: QueuedAnswer[];
  withExperts?: number;
  canEscalate?: boolean;
};

export interface ReviewQueue {
  tier: ReviewTier;
  query: UseInfiniteQueryResult<QueueReply>;
  /** Stays open if it leaves the list, so that what the reviewer wrote is not lost. */
  selected?: QueuedAnswer;
  open: UseMutationResult<unknown, Error, QueuedAnswer>;
  /** Gives the claim back. */
  cancel(): void;
  finish(): void;
  /** Puts a newer state of the open item in its place. */
  show(item: QueuedAnswer): void;
}

export function useQueue(tier: ReviewTier, priority?: Priority): ReviewQueue {
  const { t } = useTranslation('oversight');
  const { organizationId, id: reviewerId } = usePortalUser();
  const [selected, setSelected] = useState<QueuedAnswer>();
  const base = `/api/${tier}/hitl` as const;
  const query = usePagedList<QueueReply>({
    queryKey: ['review-queue', tier, priority],
    readPage: (page) =>
      api.get(tier === 'expert' ? '/api/expert/hitl/pending' : `/api/enterprise/hitl/pending/${organizationId}`, {
        ...(priority && { priority }),
        ...page,
      }),
    refetchInterval: 10_000,
    join: (pages) => ({ ...pages[0], reviews: distinctRequests(pages.flatMap(({ reviews }) => reviews)) }),
  });
  const onSettled = () => void query.refetch();

  const release = useMutation({
    mutationFn: ({ requestId }: QueuedAnswer) => api.post(`${base}/release`, { requestId }),
    onError: (error) => toast({ title: t('queue.releaseFailed'), description: describeError(error), tone: 'danger' }),
    onSettled,
  });
  function cancel(): void {
    const current = query.data?.reviews.find(({ id }) => id === selected?.id);
    if (current && (current.assignedReviewerId ?? reviewerId) === reviewerId) release.mutate(current);
    setSelected(undefined);
  }
  const open = useMutation({
    mutationFn: ({ requestId }: QueuedAnswer) => api.post(`${base}/assign`, { requestId }),
    onSuccess(_, item) {
      if (selected?.id !== item.id) cancel();
      setSelected(item);
      toast({ title: t('queue.assigned'), description: t(`queue.${tier}.assigned`) });
    },
    onError: (error) => toast({ title: t('queue.assignFailed'), description: describeError(error), tone: 'danger' }),
    onSettled,
  });
  function finish(): void {
    setSelected(undefined);
    onSettled();
  }
  return { tier, query, selected, open, cancel, finish, show: setSelected };
}
