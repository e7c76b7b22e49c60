import type { Language } from '../../../contract/languages.js';

const LOCALES: Record<Language, [string, ...string[]]> = {
  en: ['en-US'],
  es: ['es-ES'],
  fr: ['fr-FR'],
  pt: ['pt-BR', 'pt-PT'],
  de: ['de-DE'],
  zh: ['zh-CN'],
  ar: ['ar-SA', 'ar-EG'],
};

/** Where a language has two locales, the browser's own region decides. */
export function speechLocale(language: Language, preferred: readonly string[] = navigator.languages): string {
  return preferred.find((tag) => LOCALES[language].includes(tag)) ?? LOCALES[language][0];
}

/** Markdown as it should sound: no markers, a pause after each line, and our name spelt as it is said. */
export function cleanForSpeech(markdown: string): string {
  const lines = markdown
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .split('\n')
    .map((line) =>
      line
        .replace(/^\s*(?:#+|>|[-*+•]|\d+\.)\s+/, '')
        .replace(/[*_`~\\]/g, '')
        .replace(/^\s*\||\|\s*$/g, '')
        .replaceAll('|', ',')
        .trim(),
    )
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
  return lines
    .map((line, at) => (at === lines.length - 1 || /[.!?:。！？؟]$/.test(line) ? line : `${line}.`))
    .join(' ')
    .replace(/\s+/g, ' ')
    .replace(/Clauseway/g, 'Clause-way');
}
