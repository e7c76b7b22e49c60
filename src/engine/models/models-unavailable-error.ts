import type { ModelSettings } from './prepare-model.js';

/** What the operator can do about it: check the network, fill `MODEL_DIR`, allow the download, or clear the cache. */
export type Remedy = 'network' | 'folder' | 'allow' | 'cache';

const UNAVAILABLE_MESSAGES: Record<Remedy, (cause: string) => string> = {
  network: (cause) =>
    `The local models are unavailable (${cause}). Let the server reach HF_ENDPOINT, through HTTPS_PROXY if need be, or set MODEL_DIR.`,
  folder: (cause) =>
    `The local models are unavailable (${cause}). Put the publishers' files in MODEL_DIR, or remove that setting.`,
  allow: (cause) => `The local models are unavailable (${cause}). Set MODEL_DIR, or remove MODEL_DOWNLOAD=false.`,
  cache: (cause) => `The local models are unavailable (${cause}). Run \`clauseway doctor\` on the server.`,
};

export function remedyFor({ MODEL_DIR, MODEL_DOWNLOAD }: ModelSettings, isCached: boolean): Remedy {
  if (isCached) return 'cache';
  if (MODEL_DIR) return 'folder';
  return MODEL_DOWNLOAD ? 'network' : 'allow';
}

/** Its message gives the cause and the remedy, and holds no user's text. */
export class ModelsUnavailableError extends Error {
  override readonly name = 'ModelsUnavailableError';

  constructor(cause: string, remedy: Remedy) {
    super(UNAVAILABLE_MESSAGES[remedy](cause.slice(0, 300)));
  }
}
