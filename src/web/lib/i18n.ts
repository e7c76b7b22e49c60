import i18next from 'i18next';
import resourcesToBackend from 'i18next-resources-to-backend';
import { initReactI18next, useTranslation } from 'react-i18next';
import { directionOf, LANGUAGES, type Language, parseLanguage } from '../../contract/languages.js';
import { readSaved, save } from './storage.js';

const files = import.meta.glob<object>('../locales/*/*.json', { import: 'default' });
// The server heads its exports with the same words, so these are kept once, with its strings.
const sharedFiles = import.meta.glob<object>('../../../content/locales/*/{register-terms,management-review}.json', {
  import: 'default',
});
const fileOf = (language: string, namespace: string) =>
  files[`../locales/${language}/${namespace}.json`] ??
  sharedFiles[`../../../content/locales/${language}/${namespace}.json`];

/** The languages that the interface has been translated into. */
export const INTERFACE_LANGUAGES: Language[] = LANGUAGES.filter((language) => fileOf(language, 'common'));

function firstLanguage(): Language {
  const wishes = [readSaved('language'), ...navigator.languages].map(parseLanguage);
  return wishes.find((wish) => wish && INTERFACE_LANGUAGES.includes(wish)) ?? 'en';
}

export async function startI18n(): Promise<void> {
  i18next.on('languageChanged', (tag) => {
    document.documentElement.lang = tag;
    document.documentElement.dir = directionOf(parseLanguage(tag) ?? 'en');
  });
  await i18next
    .use(
      resourcesToBackend(async (language: string, namespace: string) => (await fileOf(language, namespace)?.()) ?? {}),
    )
    .use(initReactI18next)
    .init({
      lng: firstLanguage(),
      fallbackLng: 'en',
      ns: ['common', 'errors'],
      defaultNS: 'common',
      // React escapes what it renders.
      interpolation: { escapeValue: false },
    });
}

export async function chooseLanguage(language: Language): Promise<void> {
  save('language', language);
  await i18next.changeLanguage(language);
}

export function useLanguage(): Language {
  return parseLanguage(useTranslation().i18n.language) ?? 'en';
}
