import type { Language } from '../../../../contract/languages.js';

export interface ListenOptions {
  language: Language;
  /** Discards what was said. */
  signal: AbortSignal;
  /** Ends the utterance, and keeps what was said. */
  finish: AbortSignal;
  onPhase(phase: 'listening' | 'transcribing'): void;
}

/** Listens for one utterance. Gives nothing if it was stopped before any word, and rejects if none was understood. */
export type SpeechListener = (listening: ListenOptions) => Promise<string | undefined>;
