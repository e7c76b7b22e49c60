import i18next from 'i18next';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../../contract/chat/messages.js';
import type { Voice } from '../../../contract/chat/voice.js';
import type { Language } from '../../../contract/languages.js';
import { FailedCallError } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { toast } from '../../lib/toast.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { track } from '../track.js';
import { useStatus } from '../use-status.js';
import { type Dictation, useDictation } from './dictation/use-dictation.js';
import { speak } from './speak.js';
import { cleanForSpeech } from './speech-text.js';

export interface VoiceSettings {
  output: boolean;
  input: boolean;
  voice: Voice;
  speed: number;
}

export interface VoiceControl {
  settings: VoiceSettings;
  change(changes: Partial<VoiceSettings>): void;
  status: 'ready' | 'listening' | 'preparing' | 'speaking';
  dictation: Dictation;
  /** Reads an answer aloud, if voice output is on. */
  read(message: Message): void;
  stop(): void;
}

interface VoiceOptions {
  route: '/api/tts' | '/api/text-to-speech';
  responseLanguage: Language;
  inputLanguage: Language;
  onDictated(text: string): void;
}

const CONFIRMATION_DELAY_MS = 100;

/** Dictation and spoken replies, for either chat. */
export function useVoice({ route, responseLanguage, inputLanguage, onDictated }: VoiceOptions): VoiceControl {
  const { t } = useTranslation('voice');
  const hasService = useStatus()?.speech;
  const [settings, setSettings] = useKeptState<VoiceSettings>(`voice.${route}`, {
    output: false,
    input: false,
    voice: 'female',
    speed: 1,
  });
  const [speech, setSpeech] = useState<'preparing' | 'speaking'>();
  const current = useRef<AbortController>(undefined);
  // An answer arrives long after its question was asked, and must follow the settings as they are by then.
  const latest = useRef(settings);

  const stop = () => {
    current.current?.abort();
    setSpeech(undefined);
  };
  useEffect(
    () => () => {
      latest.current = { ...latest.current, output: false };
      current.current?.abort();
    },
    [],
  );

  async function say(markdown: string, language: Language, messageId?: string): Promise<void> {
    const text = cleanForSpeech(markdown);
    if (!text) return;
    stop();
    current.current = new AbortController();
    const { signal } = current.current;
    setSpeech('preparing');
    await speak({
      ...latest.current,
      text,
      language,
      messageId,
      signal,
      route: hasService ? route : undefined,
      onStart: () => setSpeech('speaking'),
    }).catch((error: unknown) => {
      if (!signal.aborted) toast({ tone: 'danger', title: t('notSpoken'), description: describeError(error) });
    });
    if (!signal.aborted) setSpeech(undefined);
  }
  async function announce(key: keyof Strings['voice']['spoken']): Promise<void> {
    await i18next.loadLanguages(responseLanguage);
    await say(t(`spoken.${key}`, { lng: responseLanguage }), responseLanguage);
  }

  const dictation = useDictation(settings.input, inputLanguage, {
    onText(text) {
      onDictated(text);
      toast({ title: t('received'), description: text });
      if (latest.current.output) setTimeout(() => announce('heard'), CONFIRMATION_DELAY_MS);
    },
    onError: (error) =>
      toast({
        tone: 'danger',
        title: t('errorTitle'),
        description: error instanceof FailedCallError ? describeError(error) : t('error'),
      }),
  });

  return {
    settings,
    dictation: {
      ...dictation,
      toggle() {
        stop();
        dictation.toggle();
      },
    },
    status: dictation.listening ? 'listening' : (speech ?? 'ready'),
    stop,
    read: ({ content, language, id }) => void (latest.current.output && say(content, language ?? responseLanguage, id)),
    change(changes) {
      const before = latest.current;
      latest.current = { ...before, ...changes };
      setSettings(latest.current);
      const { output, input } = latest.current;
      if (output !== before.output || input !== before.input) track('voice_toggle');
      if (!output) stop();
      if (output && !before.output) void announce('outputOn');
      else if (input && !before.input) void announce('inputOn');
    },
  };
}
