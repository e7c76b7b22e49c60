import { useEffect, useRef, useState } from 'react';
import type { Language } from '../../../contract/languages.js';
import { speechLocale } from './speech-text.js';

/** The part of the Web Speech API that we use; TypeScript's own types lack it. */
interface Recognizer {
  lang: string;
  continuous: boolean;
  interimResults: boolean;
  onstart: (() => void) | null;
  onend: (() => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onresult: ((event: { results: ArrayLike<ArrayLike<{ transcript: string }>> }) => void) | null;
  start(): void;
  abort(): void;
}

export interface Dictation {
  supported: boolean;
  listening: boolean;
  toggle(): void;
}

const RESTART_DELAY_MS = 100;

function recognizerClass(): (new () => Recognizer) | undefined {
  const browser = window as Partial<Record<'SpeechRecognition' | 'webkitSpeechRecognition', new () => Recognizer>>;
  return browser.SpeechRecognition ?? browser.webkitSpeechRecognition;
}

/** Listens for one utterance at a time. A change of language while listening starts again in the new one. */
export function useDictation(
  enabled: boolean,
  language: Language,
  handlers: { onText(text: string): void; onError(): void },
): Dictation {
  const [wanted, setWanted] = useState(false);
  const [listening, setListening] = useState(false);
  const latest = useRef(handlers);
  latest.current = handlers;
  const Available = recognizerClass();

  useEffect(() => {
    if (!enabled) setWanted(false);
    if (!enabled || !wanted || !Available) return;
    const recognizer = Object.assign(new Available(), {
      lang: speechLocale(language),
      continuous: false,
      interimResults: false,
    });
    recognizer.onstart = () => setListening(true);
    recognizer.onend = () => setWanted(false);
    recognizer.onresult = ({ results }) => {
      setWanted(false);
      latest.current.onText(results[0]?.[0]?.transcript ?? '');
    };
    recognizer.onerror = ({ error }) => {
      setWanted(false);
      if (error !== 'aborted') latest.current.onError();
    };
    // The one before needs a moment to let go of the microphone.
    const timer = setTimeout(() => recognizer.start(), RESTART_DELAY_MS);
    return () => {
      clearTimeout(timer);
      Object.assign(recognizer, { onstart: null, onend: null, onresult: null, onerror: null }).abort();
      setListening(false);
    };
  }, [enabled, wanted, language, Available]);

  return { supported: Boolean(Available), listening, toggle: () => setWanted(!wanted) };
}
