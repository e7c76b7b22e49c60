import { setTimeout as sleep } from 'node:timers/promises';
import type { FinishReason, TextStreamPart, ToolSet } from 'ai';
import type { OutboundRecord } from '../../contract/answer.js';
import type { MaskedText } from '../privacy/masked-text.js';
import type { EngineSettings } from '../settings.js';
import { abortAfter } from './abort-after.js';
import { connectLanguageModel } from './connect-language-model.js';
import { explainProviderFailure } from './explain-provider-failure.js';
import { ProviderError } from './provider-error.js';

export interface ChatRequest {
  system: MaskedText;
  messages: { role: 'user' | 'assistant'; content: MaskedText }[];
  signal?: AbortSignal;
  /** Called before the first attempt: a request that fails has left the server all the same. */
  onSend?: (record: OutboundRecord) => void;
  /** Asks for a streamed reply, and is called with all of its text so far. */
  onText?: (soFar: string) => void;
}

export interface ChatReply {
  text: string;
  /** The model ran out of room, so its last sentence is cut short. */
  truncated: boolean;
}

export interface ChatModel {
  /** How many tokens a request may hold. Some servers cut a longer one silently, so callers must keep within it. */
  promptTokens: number;
  /** Throws `ProviderError`, or the signal's reason. */
  complete(request: ChatRequest): Promise<ChatReply>;
}

const BROKE_OFF = "The model's reply broke off.";
const ATTEMPTS = 3;
/** Someone is waiting: past this, a catalogue answer now is better than a written one later. */
const LONGEST_WAIT_SECONDS = 5;
/** Ollama's default; hosted models have far more, but a larger prompt only costs more. */
const CONTEXT_TOKENS = { local: 4096, hosted: 16_000 };

async function readStream(
  parts: AsyncIterable<TextStreamPart<ToolSet>>,
  onText: (soFar: string) => void,
): Promise<{ text: string; finishReason: FinishReason }> {
  let text = '';
  for await (const part of parts) {
    if (part.type === 'error') throw text ? new ProviderError('unavailable', BROKE_OFF) : part.error;
    if (part.type === 'finish' && part.rawFinishReason) return { text, finishReason: part.finishReason };
    if (part.type !== 'text-delta') continue;
    text += part.text;
    onText(text);
  }
  throw new ProviderError('unavailable', BROKE_OFF);
}

/** The configured model, or nothing when the product runs without one. */
export function chatModelOf(settings: EngineSettings): ChatModel | undefined {
  if (!settings.LLM_PROVIDER) return undefined;
  const context =
    settings.LLM_CONTEXT_TOKENS ?? CONTEXT_TOKENS[settings.LLM_PROVIDER === 'openai-compatible' ? 'local' : 'hosted'];
  const maxOutputTokens = Math.min(settings.LLM_MAX_OUTPUT_TOKENS, Math.floor(context / 2));

  async function attempt({ system, messages, onText }: ChatRequest, abortSignal: AbortSignal): Promise<ChatReply> {
    const [{ generateText, streamText }, model] = await Promise.all([import('ai'), connectLanguageModel(settings)]);
    const call = {
      model,
      system,
      messages,
      maxOutputTokens,
      abortSignal,
      maxRetries: 0,
      providerOptions: { openai: { store: false } },
    };
    // The library would print a stream's error, request and all; `readStream` throws it instead.
    const { text, finishReason } = onText
      ? await readStream(streamText({ ...call, onError: () => {} }).fullStream, onText)
      : await generateText(call);
    if (!text.trim() || finishReason === 'content-filter' || finishReason === 'error') {
      throw new ProviderError('unavailable', 'The model declined, or sent an empty reply.');
    }
    return { text, truncated: finishReason === 'length' };
  }

  return {
    promptTokens: context - maxOutputTokens,
    async complete(request) {
      const signal = abortAfter(Math.ceil(settings.LLM_TIMEOUT_SECONDS * 1000), request.signal);
      const sent = [request.system, ...request.messages.map(({ content }) => content)];
      request.onSend?.({ service: 'chat-model', text: sent.join('\n\n') });

      // Once text has been handed on, a second attempt would contradict it.
      let begun = false;
      const onText = (soFar: string): void => {
        begun = true;
        request.onText?.(soFar);
      };

      for (let tries = 1; ; tries++) {
        try {
          return await attempt({ ...request, onText: request.onText && onText }, signal);
        } catch (cause) {
          request.signal?.throwIfAborted();
          if (signal.aborted) throw new ProviderError('timeout', 'The model did not answer in time.');
          const { error, retryable } = explainProviderFailure(cause);
          const wait = error.retryAfterSeconds ?? 0.25 * 2 ** tries;
          if (!retryable || begun || tries === ATTEMPTS || wait > LONGEST_WAIT_SECONDS) throw error;
          await sleep(wait * 1000, undefined, { signal: request.signal });
        }
      }
    },
  };
}
