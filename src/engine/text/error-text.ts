import type english from '../../../content/locales/en/server-errors.json';
import type { Language } from '../../contract/languages.js';
import { translator } from './translator.js';

/** A key of `content/locales/<language>/server-errors.json`. */
export type ErrorKey = keyof typeof english;

/** A key, a key with the values of its blanks, or a text that its source has already `worded`. */
export type ErrorText = ErrorKey | { key: ErrorKey; [blank: string]: string | number } | { worded: string };

export function wordError(text: ErrorText, language: Language = 'en'): string {
  const t = translator(language, 'server-errors');
  if (typeof text === 'string') return t(text);
  return 'key' in text ? t(text.key, text) : text.worded;
}
