import { normaliseText } from './normalise-text.js';
import { CARDS } from './recognizers/card.js';
import { findIbans } from './recognizers/iban.js';
import { digitsOf } from './recognizers/recognizer.js';
import { SECRETS } from './recognizers/secret.js';
import { resolveOverlaps } from './resolve-overlaps.js';
import { replaceSpans } from './span.js';

/** Dots need no translation, and no reader or recognizer takes them for a value. */
const REMOVED = '••••••••';

export function storedForm(value: string, type: string): string {
  if (type === 'SECRET') return REMOVED;
  return type === 'CARD' ? `•••• ${digitsOf(normaliseText(value).text).slice(-4)}` : value;
}

/** Drops secrets, and all but the last four digits of cards. Other personal data stays: it is stored sealed. */
export function redactForStorage(original: string): string {
  const { text, locate } = normaliseText(original);
  // IBANs take part so that their digits are not mistaken for a card.
  const found = [...SECRETS, findIbans, ...CARDS].flatMap((find) => find(text));
  return replaceSpans(original, resolveOverlaps(text, found).map(locate), storedForm);
}
