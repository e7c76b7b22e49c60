import type { Profile } from '../../contract/accounts/profile.js';
import type { Language } from '../../contract/languages.js';
import { translator } from '../text/translator.js';

export interface ProfileFact {
  /** Holds the fact's value, so that an answer which rests on it is flagged when that changes. */
  id: string;
  say(language: Language): string;
}

const PREFIX = 'profile:';

export const isProfileFact = (id: string): boolean => id.startsWith(PREFIX);

/** The name of the certificate that this is the id of, if any. */
export const certificateIn = (id: string): string | undefined =>
  id.startsWith(`${PREFIX}certificate:`) ? id.slice(id.indexOf(' ') + 1) : undefined;

function fact(key: string, value: unknown, words: (language: Language) => object = () => ({})): ProfileFact {
  return {
    id: `${PREFIX}${key}:${value}`,
    say: (language) => translator(language, 'questionnaire')(`profile.${key}`, { ...words(language) }),
  };
}

/**
 * What the profile bears out on that day. Its frameworks are left out, since working to one is neither holding its
 * certificate nor meeting it; and so are the countries where it only serves people.
 */
export function profileFacts(profile: Profile, today: string): ProfileFact[] {
  const {
    employees,
    sector,
    dataRole,
    certificates = [],
    countries: [home],
  } = profile;
  const held = certificates
    .filter(({ expiresOn }) => expiresOn >= today)
    .map(({ name, expiresOn }) =>
      fact('certificate', `${expiresOn} ${name}`, (language) => ({
        name,
        date: new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' }).format(new Date(expiresOn)),
      })),
    );
  const others = [
    employees && fact('employees', employees, () => ({ employees })),
    home &&
      fact('home', home, (language) => ({ country: new Intl.DisplayNames(language, { type: 'region' }).of(home) })),
    sector &&
      sector !== 'other' &&
      fact('sector', sector, (language) => ({
        sector: translator(language, 'questionnaire')(`profile.sectors.${sector}`),
      })),
    dataRole && fact(`roles.${dataRole}`, true),
  ];
  return [...held, ...others.flatMap((one) => one || [])];
}
