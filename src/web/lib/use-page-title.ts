import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

/** Names the browser's tab and, given a description, tells search engines what the page is. */
export function usePageTitle(title: string, description?: string): void {
  const { t } = useTranslation();
  useEffect(() => {
    const meta = document.querySelector('meta[name=description]') as HTMLMetaElement;
    const before = { title: document.title, description: meta.content };
    document.title = t('pageTitle', { title });
    meta.content = description ?? before.description;
    return () => {
      document.title = before.title;
      meta.content = before.description;
    };
  }, [t, title, description]);
}
