import { useEffect } from 'react';
import type { Language } from '../../../contract/languages.js';
import { useLanguage } from '../../lib/i18n.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { type AnswerOptions, DEFAULT_ANSWER_OPTIONS } from '../../shared/chat/answer-switches.js';

export interface ChatSettings {
  advanced: boolean;
  options: AnswerOptions;
  responseLanguage: Language;
  inputLanguage: Language;
}

/** A change of the interface language sets the response and input languages too. */
export function useChatSettings(): [ChatSettings, (changes: Partial<ChatSettings>) => void] {
  const language = useLanguage();
  const following = { language, responseLanguage: language, inputLanguage: language };
  const [settings, setSettings] = useKeptState('chat.settings', {
    advanced: false,
    options: DEFAULT_ANSWER_OPTIONS,
    ...following,
  });
  useEffect(() => {
    if (settings.language !== language) setSettings({ ...settings, ...following });
  });
  return [settings, (changes) => setSettings((current) => ({ ...current, ...changes }))];
}
