import type { OutboundRecord, WebResult } from '../../contract/chat/answer.js';
import type { Language } from '../../contract/languages.js';
import { ProviderError } from '../outbound/provider-error.js';
import { searchWeb } from '../outbound/search-web.js';
import type { Masker } from '../privacy/create-masker.js';
import { MaskingError } from '../privacy/masking-error.js';
import type { EngineSettings } from '../settings.js';
import type { QuestionToAnswer } from './answer.js';

export interface WebFindings {
  results: WebResult[];
  /** Why there are none, for the operator's log. */
  failure?: string;
}

/** A failed search never fails the answer. Results are shown apart from it, and no model reads them. */
export async function searchTheWeb(
  settings: EngineSettings,
  masker: Masker,
  { text, language, signal }: QuestionToAnswer & { language: Language },
  onSend: (record: OutboundRecord) => void,
): Promise<WebFindings> {
  try {
    return {
      results: await searchWeb(settings, { query: await masker.maskForProvider(text), language, signal, onSend }),
    };
  } catch (error) {
    if (error instanceof ProviderError || error instanceof MaskingError) return { results: [], failure: error.message };
    throw error;
  }
}
