import type { ProviderTest } from '../../contract/system.js';
import { chatModelOf } from '../../engine/outbound/chat-model.js';
import { ProviderError } from '../../engine/outbound/provider-error.js';
import { masked } from '../../engine/privacy/masked-text.js';
import type { EngineSettings } from '../../engine/settings.js';

/** Sends the chat model a fixed sentence, by the same way as any question. */
export async function testProvider(settings: EngineSettings): Promise<ProviderTest> {
  const model = chatModelOf(settings);
  if (!model) return { ok: false, milliseconds: 0, message: 'No chat model is configured: LLM_PROVIDER is not set.' };
  const started = Date.now();
  try {
    await model.complete({
      system: masked`This is a connection test.`,
      messages: [{ role: 'user', content: masked`Reply with OK.` }],
    });
    return { ok: true, milliseconds: Date.now() - started };
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    return { ok: false, milliseconds: Date.now() - started, message: error.message };
  }
}
