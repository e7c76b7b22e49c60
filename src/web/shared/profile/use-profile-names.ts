import { useMemo } from 'react';
import { useLanguage } from '../../lib/i18n.js';
import { useStatus } from '../use-status.js';

/** What a profile's ids and codes are called in the interface language. */
export function useProfileNames(): { framework(id: string): string; country(code: string): string } {
  const language = useLanguage();
  const standards = useStatus()?.standards;
  return useMemo(() => {
    const regions = new Intl.DisplayNames(language, { type: 'region' });
    return {
      framework: (id) => standards?.find((standard) => standard.id === id)?.name ?? id,
      country: (code) => regions.of(code) ?? code,
    };
  }, [language, standards]);
}
