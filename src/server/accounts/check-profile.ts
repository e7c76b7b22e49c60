import type { Profile } from '../../contract/accounts/profile.js';
import { listCountries } from '../../contract/countries.js';
import { ApiError } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';

/** Refuses a framework or country that does not exist. Call it before making an organisation, so that none is half made. */
export function checkProfile({ engine }: Platform, { frameworks, countries }: Profile): void {
  const framework = frameworks.find((id) => !engine.knowledge.catalogues.some((known) => known.id === id));
  if (framework !== undefined) throw new ApiError('invalid_request', { key: 'unknownFramework', framework });
  const known = listCountries();
  const country = countries.find((code) => !known.includes(code));
  if (country !== undefined) throw new ApiError('invalid_request', { key: 'unknownCountry', country });
}
