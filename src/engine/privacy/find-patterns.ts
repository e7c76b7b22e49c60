import { BIRTH_DATES } from './recognizers/birth-date.js';
import { CARDS } from './recognizers/card.js';
import { findEmails } from './recognizers/email.js';
import { findHomeFolders } from './recognizers/home-folder.js';
import { findIbans } from './recognizers/iban.js';
import { findIntroducedNumbers } from './recognizers/introduced-number.js';
import { IP_ADDRESSES } from './recognizers/ip-address.js';
import { findLongNumbers, findSlashedPhones } from './recognizers/long-number.js';
import { NATIONAL_NUMBERS } from './recognizers/national-number.js';
import type { Recognizer } from './recognizers/recognizer.js';
import { SECRETS } from './recognizers/secret.js';
import { STREET_ADDRESSES } from './recognizers/street-address.js';
import type { PersonalSpan } from './span.js';

/** Surest first: where two overlap, the earlier one names the value. */
const RECOGNIZERS: Recognizer[] = [
  ...SECRETS,
  findEmails,
  findIbans,
  ...CARDS,
  ...IP_ADDRESSES,
  ...BIRTH_DATES,
  findIntroducedNumbers,
  ...NATIONAL_NUMBERS,
  findSlashedPhones,
  findLongNumbers,
  findHomeFolders,
  ...STREET_ADDRESSES,
];

/** Everything that has a shape or a label, in normalised text. The spans may overlap. */
export function findPatterns(text: string): PersonalSpan[] {
  return RECOGNIZERS.flatMap((find) => find(text));
}
