import { type ErrorKey, type ErrorText, wordError } from '../text/error-text.js';
import type { ModelSettings } from './prepare-model.js';

/** What the operator can do about it: check the network, fill `MODEL_DIR`, allow the download, or clear the cache. */
export type Remedy = 'network' | 'folder' | 'allow' | 'cache';

const MESSAGES: Record<Remedy, ErrorKey> = {
  network: 'modelsUnreachable',
  folder: 'modelsNotInFolder',
  allow: 'modelsNotAllowed',
  cache: 'modelsBroken',
};

export function remedyFor({ MODEL_DIR, MODEL_DOWNLOAD }: ModelSettings, isCached: boolean): Remedy {
  if (isCached) return 'cache';
  if (MODEL_DIR) return 'folder';
  return MODEL_DOWNLOAD ? 'network' : 'allow';
}

/** Its message gives the cause and the remedy, and holds no user's text. */
export class ModelsUnavailableError extends Error {
  override readonly name = 'ModelsUnavailableError';
  readonly text: ErrorText;

  constructor(cause: string, remedy: Remedy) {
    const text = { key: MESSAGES[remedy], cause: cause.slice(0, 300) };
    super(wordError(text));
    this.text = text;
  }
}
