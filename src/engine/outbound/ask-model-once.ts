import type { FinishReason, TextStreamPart, ToolSet } from 'ai';
import type { EngineSettings } from '../settings.js';
import type { Completion, CompletionRequest } from './chat-request.js';
import { connectLanguageModel } from './connect-language-model.js';
import { endsAThought, habitsOf, withoutThinking } from './model-habits.js';
import { ProviderError } from './provider-error.js';

interface RawReply {
  text: string;
  finishReason: FinishReason;
  /** The provider sent or counted thinking apart from the text. */
  reasoned: boolean;
}

const BROKE_OFF = "The model's reply broke off.";

async function readStream(
  parts: AsyncIterable<TextStreamPart<ToolSet>>,
  onText: (soFar: string) => void,
): Promise<RawReply> {
  let text = '';
  let reasoned = false;
  for await (const part of parts) {
    if (part.type === 'error') throw text ? new ProviderError('unavailable', BROKE_OFF) : part.error;
    if (part.type === 'reasoning-delta') reasoned = true;
    if (part.type === 'finish' && part.rawFinishReason) {
      reasoned ||= Boolean(part.totalUsage.outputTokenDetails.reasoningTokens);
      return { text, finishReason: part.finishReason, reasoned };
    }
    if (part.type !== 'text-delta') continue;
    text += part.text;
    onText(text);
  }
  throw new ProviderError('unavailable', BROKE_OFF);
}

/** One request, whose reply is given without its thinking. The text is empty if thinking used up `outputTokens`. */
export async function askModelOnce(
  settings: EngineSettings,
  { system, messages, onText, signal }: CompletionRequest,
  outputTokens: number,
): Promise<Completion> {
  const habits = habitsOf(settings);
  const [{ generateText, streamText }, connected] = await Promise.all([
    import('ai'),
    connectLanguageModel(settings, { field: habits.limitField, tokens: outputTokens }),
  ]);
  const call = { ...connected, system, messages, abortSignal: signal, maxRetries: 0 };
  const handOn = (soFar: string): void => {
    const answer = habits.thinksAloud === false || endsAThought(soFar) ? withoutThinking(soFar) : '';
    if (answer) onText?.(answer);
  };
  // The library would print a stream's error, request and all; `readStream` throws it instead.
  const raw: RawReply = onText
    ? await readStream(streamText({ ...call, onError: () => {} }).fullStream, handOn)
    : await generateText(call).then(({ text, finishReason, reasoningText, usage }) => ({
        text,
        finishReason,
        reasoned: Boolean(reasoningText || usage.outputTokenDetails.reasoningTokens),
      }));

  const truncated = raw.finishReason === 'length';
  const hasThought = endsAThought(raw.text);
  const mayBeAllThought = truncated && !hasThought && habits.thinksAloud;
  const text = mayBeAllThought ? '' : withoutThinking(raw.text);
  if (hasThought) habits.thinksAloud = true;
  else if (raw.reasoned || (text && !truncated)) habits.thinksAloud ??= false;
  habits.thinks ||= hasThought || raw.reasoned || (truncated && !text.trim());

  if ((!text.trim() && !truncated) || raw.finishReason === 'content-filter' || raw.finishReason === 'error') {
    throw new ProviderError('unavailable', 'The model declined, or sent an empty reply.');
  }
  return { text: text.trim() && text, truncated };
}
