import type { Language } from '../../../../contract/languages.js';
import { speechLocale } from '../speech-text.js';
import type { SpeechListener } from './listener.js';

/** The part of the Web Speech API that we use; TypeScript's own types lack it. */
interface Recognizer {
  lang: string;
  continuous: boolean;
  interimResults: boolean;
  processLocally: boolean;
  onstart: (() => void) | null;
  onend: (() => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onresult: ((event: { results: ArrayLike<ArrayLike<{ transcript: string }>> }) => void) | null;
  start(): void;
  stop(): void;
  abort(): void;
}

interface LocalOptions {
  langs: string[];
  processLocally: true;
}

interface RecognizerClass {
  new (): Recognizer;
  prototype: object;
  available?(options: LocalOptions): Promise<'available' | 'downloadable' | 'downloading' | 'unavailable'>;
  install?(options: LocalOptions): Promise<boolean>;
}

/** The recognizer before this one needs a moment to let go of the microphone. */
const START_DELAY_MS = 100;
/** Where a network blocks the download of a language, the browser may never say so. */
const LONGEST_DOWNLOAD_MS = 60_000;

export function recognizerClass(): RecognizerClass | undefined {
  const browser = window as Partial<Record<'SpeechRecognition' | 'webkitSpeechRecognition', RecognizerClass>>;
  return browser.SpeechRecognition ?? browser.webkitSpeechRecognition;
}

const locally = (language: Language): LocalOptions => ({ langs: [speechLocale(language)], processLocally: true });

/**
 * Chromium's engine without the browser around it, as in its headless shell, has the calls for recognition on the device
 * with nothing behind them, and the first one crashes the tab. Only the whole browser defines `chrome.app`.
 */
const isBareChromium = (): boolean =>
  navigator.userAgent.includes('Chrome/') && !(window as { chrome?: { app?: object } }).chrome?.app;

/** A browser that does not know `processLocally` would ignore it, and send the audio to its vendor. */
export async function deviceSupport(language: Language): Promise<'ready' | 'download' | undefined> {
  const Available = recognizerClass();
  if (!Available || !('processLocally' in Available.prototype) || isBareChromium()) return undefined;
  const state = await Available.available?.(locally(language)).catch(() => undefined);
  if (state === 'available') return 'ready';
  return state === 'downloadable' || state === 'downloading' ? 'download' : undefined;
}

export async function installOnDevice(language: Language): Promise<boolean> {
  const installing = recognizerClass()?.install?.(locally(language));
  const late = new Promise<false>((resolve) => setTimeout(resolve, LONGEST_DOWNLOAD_MS, false));
  return Promise.race([installing ?? false, late]).catch(() => false);
}

/** Unless `processLocally` is set, the browser may send the audio to its vendor. */
export const listenWithBrowser =
  (processLocally: boolean): SpeechListener =>
  ({ language, signal, finish, onPhase }) =>
    new Promise((resolve, reject) => {
      const Available = recognizerClass();
      if (!Available) throw new Error('The browser has no recognizer.');
      const settings = { lang: speechLocale(language), continuous: false, interimResults: false, processLocally };
      const recognizer = Object.assign(new Available(), settings);
      recognizer.onstart = () => onPhase('listening');
      recognizer.onend = () => resolve(undefined);
      recognizer.onresult = ({ results }) => resolve(results[0]?.[0]?.transcript);
      recognizer.onerror = ({ error }) => (error === 'aborted' ? resolve(undefined) : reject(new Error(error)));
      const timer = setTimeout(() => recognizer.start(), START_DELAY_MS);
      finish.addEventListener('abort', () => recognizer.stop());
      signal.addEventListener('abort', () => {
        clearTimeout(timer);
        recognizer.abort();
        resolve(undefined);
      });
    });
