import { existsSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import type { Language } from '../../contract/languages.js';
import { packagePath } from '../package-path.js';

/** Returns plain text: values are not escaped, so whoever puts it in HTML must escape it. */
export type Translate = (key: string, values?: Record<string, unknown>) => string;

const translators = new Map<string, Translate>();

function readStrings(language: Language, namespace: string): object {
  const path = packagePath(`content/locales/${language}/${namespace}.json`);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** The strings of `content/locales/<language>/<namespace>.json`, with i18next's plurals and formats. */
export function translator(language: Language, namespace: string): Translate {
  const id = `${language}/${namespace}`;
  let translate = translators.get(id);
  if (!translate) {
    const i18n = createInstance();
    i18n.init({
      lng: language,
      fallbackLng: 'en',
      initAsync: false,
      nsSeparator: false,
      interpolation: { escapeValue: false },
      resources: {
        en: { translation: readStrings('en', namespace) },
        [language]: { translation: readStrings(language, namespace) },
      },
    });
    // `replace` keeps a value named like an option, such as `context` or `lng`, from acting as one.
    translate = (key, values = {}) => i18n.t(key, { count: values.count as number | undefined, replace: values });
    translators.set(id, translate);
  }
  return translate;
}
