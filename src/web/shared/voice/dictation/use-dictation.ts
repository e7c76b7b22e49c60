import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { Language } from '../../../../contract/languages.js';
import { api } from '../../../lib/api.js';
import { deviceSupport, installOnDevice, listenWithBrowser, recognizerClass } from './browser-recognition.js';
import { canRecord, listenWithService } from './listen-with-service.js';

/** Where the audio goes. `forbidden`: only the vendor could take it, and the organisation does not allow that. */
export type DictationRoute = 'device' | 'service' | 'vendor' | 'forbidden' | 'unsupported';
type Phase = 'starting' | 'asking' | 'downloading' | 'listening' | 'transcribing';

export interface Dictation {
  supported: boolean;
  /** Absent until it is known. */
  route?: DictationRoute;
  /** `asking` waits for `answer`: whether the browser's vendor may have the audio. */
  phase?: Phase;
  listening: boolean;
  answer(agrees: boolean): void;
  toggle(): void;
}

const LISTENERS = { device: listenWithBrowser(true), service: listenWithService, vendor: listenWithBrowser(false) };
const DEVICE_REFUSALS = ['language-not-supported', 'service-not-allowed'];

async function chooseRoute(language: Language, mayUseDevice: boolean): Promise<DictationRoute> {
  if (mayUseDevice && (await deviceSupport(language))) return 'device';
  const { transcription, vendorAllowed } = await api.get('/api/dictation');
  if (transcription && canRecord()) return 'service';
  if (!recognizerClass()) return 'unsupported';
  return vendorAllowed ? 'vendor' : 'forbidden';
}

/** Listens for one utterance at a time. A change of language while listening starts again in the new one. */
export function useDictation(
  enabled: boolean,
  language: Language,
  handlers: { onText(text: string): void; onError(error: unknown): void },
): Dictation {
  const [wanted, setWanted] = useState(false);
  const [phase, setPhase] = useState<Phase>();
  // Agreement is kept nowhere but here, so that it cannot pass to the next person at this browser.
  const [agreed, setAgreed] = useState(false);
  const failedOnDevice = useRef(new Set<Language>());
  const finishing = useRef<AbortController>(undefined);
  const latest = useRef(handlers);
  latest.current = handlers;

  const { data: route, refetch } = useQuery({
    queryKey: ['dictation', language],
    queryFn: () => chooseRoute(language, !failedOnDevice.current.has(language)),
    enabled: enabled || !recognizerClass(),
  });

  useEffect(() => {
    if (enabled) return;
    setWanted(false);
    setAgreed(false);
  }, [enabled]);

  useEffect(() => {
    if (!enabled || !wanted) return;
    const cancel = new AbortController();
    const { signal } = cancel;
    const finish = new AbortController();
    finishing.current = finish;
    const onPhase = (next: Phase): void => void (signal.aborted || setPhase(next));

    /** Each utterance asks anew, since the organisation may have changed its rule. */
    async function listen(): Promise<void> {
      onPhase('starting');
      const { data: chosen = 'unsupported' } = await refetch({ throwOnError: true });
      if (chosen === 'vendor' && !agreed) return onPhase('asking');
      if (chosen === 'forbidden' || chosen === 'unsupported') throw new Error(chosen);
      try {
        if (chosen === 'device' && (await deviceSupport(language)) === 'download') {
          onPhase('downloading');
          if (!(await installOnDevice(language))) throw new Error('language-not-supported');
        }
        signal.throwIfAborted();
        const text = await LISTENERS[chosen]({ language, signal, finish: finish.signal, onPhase });
        signal.throwIfAborted();
        setWanted(false);
        if (text) latest.current.onText(text);
      } catch (error) {
        if (signal.aborted || chosen !== 'device' || !DEVICE_REFUSALS.includes((error as Error).message)) throw error;
        failedOnDevice.current.add(language);
        await listen();
      }
    }
    listen().catch((error: unknown) => {
      if (signal.aborted) return;
      setWanted(false);
      latest.current.onError(error);
    });
    return () => {
      cancel.abort();
      setPhase(undefined);
    };
  }, [enabled, wanted, agreed, language, refetch]);

  return {
    supported: route ? route !== 'unsupported' : Boolean(recognizerClass()),
    route,
    phase,
    listening: phase === 'listening',
    answer: (agrees) => (agrees ? setAgreed(true) : setWanted(false)),
    toggle: () =>
      phase === 'listening' && !finishing.current?.signal.aborted ? finishing.current?.abort() : setWanted(!wanted),
  };
}
