import { type UseQueryResult, useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { AnswerStage } from '../../../contract/chat/answer.js';
import type { Message } from '../../../contract/chat/messages.js';
import type { ReviewProgress } from '../../../contract/documents/analysis.js';
import { FailedCallError } from '../../lib/api.js';
import { queryClient } from '../../lib/query-client.js';
import { recheckStatus } from '../use-status.js';
import { CONVERSATIONS_KEY, messagesKey, useMessages } from './conversations/use-conversations.js';

/** How far a turn has come. */
export interface TurnProgress {
  stage?: AnswerStage | ReviewProgress['stage'];
  /** From 0 to 1, within the stage. */
  share?: number;
  /** The checked paragraphs so far. */
  text?: string;
}

export interface TurnControls {
  signal: AbortSignal;
  report(progress: TurnProgress): void;
  /** The same each time that this turn is taken. */
  idempotencyKey: string;
  /** The stored, unanswered question that this turn asks again. */
  retryOf?: string;
}

/** One exchange with the server: a question, or a document to review. */
export interface PendingTurn {
  kind: 'question' | 'review';
  /** The question, or the file's name. */
  text: string;
  /** Without a conversation, the server starts one. Resolves to the messages that it added. */
  perform(
    conversationId: string | undefined,
    controls: TurnControls,
  ): Promise<{ conversationId: string; messages: Message[] }>;
}

export interface Thread {
  messages: UseQueryResult<Message[]>;
  /** This conversation's turn that is under way, or that failed with `error`. */
  open?: { turn: PendingTurn; startedAt: number; error: Error | null; progress: TurnProgress };
  /** The address names a conversation that has expired, was deleted or is someone else's. */
  isGone: boolean;
  /** A turn is under way, here or in another conversation. */
  busy: boolean;
  take(turn: PendingTurn): void;
  /** Cancels the turn under way; absent when there is none. */
  stop?(): void;
  /** Forgets a failed turn, for when the user moves on. */
  dismiss(): void;
}

const keys = new WeakMap<PendingTurn, string>();

function keyOf(turn: PendingTurn): string {
  // `randomUUID` is missing on a page that is served without TLS.
  const key = keys.get(turn) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  keys.set(turn, key);
  return key;
}

/** The question was answered meanwhile, so its conversation is read again and no failure is shown. */
const wasAnswered = (error: Error | null, { turn, from }: { turn: PendingTurn; from?: string }): boolean =>
  turn.kind === 'question' && from !== undefined && error instanceof FailedCallError && error.status === 409;

function append(conversationId: string, added: Message[], isNew: boolean): void {
  const queryKey = messagesKey(conversationId);
  const known = isNew ? [] : queryClient.getQueryData<Message[]>(queryKey);
  if (known)
    queryClient.setQueryData(queryKey, [
      ...known.filter(({ id }) => !added.some((message) => message.id === id)),
      ...added,
    ]);
  else void queryClient.invalidateQueries({ queryKey });
}

/** The messages of one conversation and the turn in flight. `onStarted` gets the id of a conversation begun here. */
export function useThread(
  addressed: string | undefined,
  onStarted: (id: string) => unknown,
  onAnswer?: (message: Message) => void,
): Thread {
  const messages = useMessages(addressed);
  const isGone = messages.error instanceof FailedCallError && messages.error.status === 404;
  // What is asked there starts a new one.
  const conversationId = isGone ? undefined : addressed;
  const [progress, setProgress] = useState<TurnProgress>({});
  // `isPending` follows only at the next render, after a double click's second half.
  const isTaking = useRef(false);
  const mutation = useMutation({
    mutationFn: ({ turn, from, canceller }: { turn: PendingTurn; from?: string; canceller: AbortController }) => {
      setProgress({});
      const last = from ? messages.data?.at(-1) : undefined;
      return turn.perform(from, {
        idempotencyKey: keyOf(turn),
        retryOf: last?.sender === 'user' && last.content === turn.text ? last.id : undefined,
        signal: canceller.signal,
        report: (more) => setProgress((known) => ({ ...known, ...more })),
      });
    },
    onError: (error, { from }) => {
      if (error instanceof FailedCallError && error.status === 503) recheckStatus();
      // The question may be stored though its turn failed. A conflict means that it has its answer too,
      // and 404 that the conversation has gone.
      void queryClient.invalidateQueries({ queryKey: CONVERSATIONS_KEY });
      const refetchType = error instanceof FailedCallError && [404, 409].includes(error.status) ? 'active' : 'none';
      if (from) void queryClient.invalidateQueries({ queryKey: messagesKey(from), refetchType });
    },
    onSettled: () => {
      isTaking.current = false;
    },
    onSuccess: async (result, { from }) => {
      for (const message of result.messages) if (message.sender === 'bot') onAnswer?.(message);
      append(result.conversationId, result.messages, !from);
      void queryClient.invalidateQueries({ queryKey: CONVERSATIONS_KEY });
      // Someone who has opened another conversation, or closed the chat, stays where they are.
      if (!from && showsNewChat.current) await onStarted(result.conversationId);
    },
  });

  const showsNewChat = useRef(false);
  useEffect(() => {
    showsNewChat.current = !conversationId;
    return () => {
      showsNewChat.current = false;
    };
  }, [conversationId]);

  const { variables, isPending, isError, error, submittedAt } = mutation;
  const isOpenHere =
    variables &&
    [conversationId, addressed].includes(variables.from) &&
    (isPending || isError) &&
    !wasAnswered(error, variables);
  return {
    messages,
    isGone,
    open: isOpenHere ? { turn: variables.turn, startedAt: submittedAt, error, progress } : undefined,
    busy: isPending,
    take(turn) {
      if (isTaking.current) return;
      isTaking.current = true;
      mutation.mutate({ turn, from: conversationId, canceller: new AbortController() });
    },
    stop: isPending ? () => variables.canceller.abort() : undefined,
    dismiss: () => isError && mutation.reset(),
  };
}
