import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGE_NAMES, type Language } from '../../contract/languages.js';
import { chooseLanguage, INTERFACE_LANGUAGES, useLanguage } from '../lib/i18n.js';

/** The browser's own list under an icon: the styled one would add its library to every first load. */
export function LanguageMenu(): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="relative grid size-9 shrink-0 place-content-center rounded-lg text-muted-foreground outline-accent hover:bg-muted has-focus-visible:outline-2">
      <Languages />
      <select
        aria-label={t('language')}
        value={useLanguage()}
        onChange={({ target }) => chooseLanguage(target.value as Language)}
        className="absolute inset-0 size-full cursor-pointer bg-card text-foreground opacity-0"
      >
        {INTERFACE_LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {LANGUAGE_NAMES[language]}
          </option>
        ))}
      </select>
    </span>
  );
}
