import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReviewerDecisionRequest } from '../../../contract/oversight/review-queue.js';
import { api, FailedCallError, isChangedMeanwhile } from '../../lib/api.js';
import { toast } from '../../lib/toast.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import type { QueuedAnswer, ReviewQueue } from './use-queue.js';

type Verdict = ReviewerDecisionRequest['decision'];

interface Draft {
  notes: string;
  /** Set while the reviewer edits the answer. */
  edited?: string;
  /** The edit that was last discarded, in case that was a stray click. */
  discarded?: string;
  /** Of the item when this draft was begun. */
  revision: number;
  qualityScore: number;
  saveAnswer: boolean;
  lacksReason: boolean;
}

export interface DecisionState {
  item: QueuedAnswer;
  queue: ReviewQueue;
  draft: Draft;
  change(change: Partial<Draft>): void;
  decide(verdict: Verdict): void;
  submit: UseMutationResult<unknown, Error, Verdict>;
}

const RENEW_CLAIM_MS = 5 * 60_000;
const BLANK = { notes: '', qualityScore: 5, saveAnswer: false, lacksReason: false };

/** One reviewer's work on one item. The two-pane view has a route and toasts of its own. */
export function useDecision(item: QueuedAnswer, queue: ReviewQueue, view: 'dialog' | 'panes'): DecisionState {
  const { t } = useTranslation('oversight');
  const [kept, setDraft] = useKeptState<Draft | null>(`decision.${queue.tier}.${item.id}`, null);
  const draft: Draft = kept ?? { ...BLANK, revision: item.revision };
  const { requestId } = item;
  const { notes, edited: editedResponse, qualityScore, saveAnswer, revision } = draft;

  const claimedAt = useRef(Date.now());
  function change(next: Partial<Draft>): void {
    setDraft({ ...draft, ...next });
    if (Date.now() - claimedAt.current < RENEW_CLAIM_MS) return;
    claimedAt.current = Date.now();
    // If the claim is lost, submitting says so.
    api.post(`/api/${queue.tier}/hitl/assign`, { requestId }).catch(() => undefined);
  }

  const submit = useMutation({
    mutationFn(decision: Verdict) {
      const common = {
        requestId,
        revision,
        editedResponse: (decision !== 'rejected' && editedResponse?.trim()) || undefined,
      };
      if (queue.tier === 'enterprise') {
        const path = `/api/enterprise/hitl/${view === 'panes' ? 'review' : 'submit'}` as const;
        return api.post(path, {
          ...common,
          decision,
          notes,
          saveAnswer: saveAnswer && item.reusable,
        });
      }
      return api.post('/api/expert/hitl/complete', {
        ...common,
        decision: decision === 'approved' ? 'expert_approved' : 'expert_rejected',
        qualityScore,
        reviewNotes: notes,
      });
    },
    onSuccess(_, verdict) {
      const outcome = t(`decide.${verdict}`);
      if (queue.tier === 'expert') {
        const description = `${outcome} ${t('decide.quality', { score: qualityScore })}`;
        toast({ title: t('decide.expertSubmitted'), description, tone: 'success' });
      } else {
        const title = view === 'panes' && verdict !== 'escalated' ? t(`panes.${verdict}`) : t('decide.submitted');
        toast({ title, description: outcome, tone: 'success' });
      }
      setDraft(null);
      queue.finish();
    },
    onError(error) {
      if (!(error instanceof FailedCallError && isChangedMeanwhile(error))) return;
      const current = error.reply.current as QueuedAnswer;
      queue.show({ ...item, ...current });
      setDraft((now) => now && { ...now, revision: current.revision });
    },
  });

  function decide(verdict: Verdict): void {
    if (verdict === 'rejected' && notes.trim() === '') change({ lacksReason: true });
    else submit.mutate(verdict);
  }
  return { item, queue, draft, change, decide, submit };
}
