import { existsSync, readFileSync } from 'node:fs';
import type { FastifyRequest } from 'fastify';
import type { Language } from '../../../contract/languages.js';
import { packagePath } from '../../../engine/package-path.js';
import { requestLanguage } from './request-language.js';

// Errors are written in English where they are thrown, and looked up by that text; `{{0}}` marks a value within it.
type Phrases = [pattern: RegExp, translation: string][];
const loaded = new Map<Language, Phrases>();

function readPhrases(language: Language): Phrases {
  const path = packagePath(`content/locales/${language}/server-errors.json`);
  const phrases: Record<string, string> = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return Object.entries(phrases)
    .sort(([a], [b]) => b.length - a.length)
    .map(([english, translation]) => [
      new RegExp(
        `^${english
          .split(/\{\{\d\}\}/)
          .map(literal)
          .join('(.{0,400}?)')}$`,
        's',
      ),
      translation,
    ]);
}

/** The message in the language of the request's Accept-Language header, where a translation exists. */
export function translateError(request: FastifyRequest, message: string): string {
  const language = requestLanguage(request);
  if (language === 'en') return message;
  const phrases = loaded.get(language) ?? readPhrases(language);
  loaded.set(language, phrases);
  for (const [pattern, translation] of phrases) {
    const values = pattern.exec(message);
    if (values) return translation.replace(/\{\{(\d)\}\}/g, (_, at: string) => values[Number(at) + 1] ?? '');
  }
  return message;
}
