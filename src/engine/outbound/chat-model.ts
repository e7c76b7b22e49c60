import { setTimeout as sleep } from 'node:timers/promises';
import type { EngineSettings } from '../settings.js';
import { abortAfter } from './abort-after.js';
import { askModelOnce } from './ask-model-once.js';
import type { Completion, CompletionRequest } from './chat-request.js';
import { estimateTokens } from './estimate-tokens.js';
import { explainProviderFailure, refusesMaxTokens } from './explain-provider-failure.js';
import { habitsOf } from './model-habits.js';
import { ProviderError } from './provider-error.js';
import { tokenBudget } from './token-budget.js';

export interface ChatModel {
  /** How many tokens a request may hold. Some servers cut a longer one silently, so callers must keep within it. */
  promptTokens: number;
  /** How many requests one piece of work may have open. */
  requestsAtOnce: number;
  /** Throws `ProviderError`, or the signal's reason. */
  complete(request: CompletionRequest): Promise<Completion>;
}

const ATTEMPTS = 3;
/** Someone is waiting: past this, a catalogue answer now is better than a written one later. */
const LONGEST_WAIT_SECONDS = 5;
/** Ollama runs one request at a time, and the others' time would run out in its queue. */
const AT_ONCE = { local: 1, hosted: 3 };
const NO_ROOM =
  'The model used up its output limit on thinking. Raise LLM_MAX_OUTPUT_TOKENS and LLM_CONTEXT_TOKENS, or turn its thinking off.';

/** The configured model, or nothing when the product runs without one. */
export function chatModelOf(settings: EngineSettings): ChatModel | undefined {
  if (!settings.LLM_PROVIDER) return undefined;
  const habits = habitsOf(settings);

  return {
    promptTokens: tokenBudget(settings, habits.thinks).prompt,
    requestsAtOnce:
      settings.LLM_CONCURRENCY ?? AT_ONCE[settings.LLM_PROVIDER === 'openai-compatible' ? 'local' : 'hosted'],
    async complete(request) {
      const signal = abortAfter(Math.ceil(settings.LLM_TIMEOUT_SECONDS * 1000), request.signal);
      const sent = [request.system, ...request.messages.map(({ content }) => content)].join('\n\n');
      request.onSend?.({ service: 'chat-model', text: sent });
      const roomFor = (thinks: boolean) => tokenBudget(settings, thinks).outputAfter(estimateTokens(sent));

      // Once text has been handed on, a second attempt would contradict it.
      let begun = false;
      const onText = (soFar: string): void => {
        begun = true;
        request.onText?.(soFar);
      };
      const ask = (room: number) =>
        askModelOnce(settings, { ...request, signal, onText: request.onText && onText }, room);

      async function attempt(): Promise<Completion> {
        const room = roomFor(habits.thinks);
        let reply = await ask(room);
        // Until one reply has ended, text that was cut short cannot be told from thinking.
        const mayHaveThought = habits.thinks || habits.thinksAloud === undefined;
        if (reply.truncated && mayHaveThought && !begun && roomFor(true) > room) reply = await ask(roomFor(true));
        if (!reply.text) throw new ProviderError('unavailable', NO_ROOM);
        return reply;
      }

      for (let tries = 1; ; tries++) {
        try {
          return await attempt();
        } catch (cause) {
          request.signal?.throwIfAborted();
          if (signal.aborted) throw new ProviderError('timeout', 'The model did not answer in time.');
          if (tries === 1 && refusesMaxTokens(cause)) {
            habits.limitField = 'max_completion_tokens';
            continue;
          }
          const { error, retryable } = explainProviderFailure(cause);
          const wait = error.retryAfterSeconds ?? 0.25 * 2 ** tries;
          if (!retryable || begun || tries === ATTEMPTS || wait > LONGEST_WAIT_SECONDS) throw error;
          await sleep(wait * 1000, undefined, { signal: request.signal });
        }
      }
    },
  };
}
