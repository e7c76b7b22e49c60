import { isSureCard, isSureSecret } from './is-sure.js';
import { normaliseText } from './normalise-text.js';
import { CARDS } from './recognizers/card.js';
import { findIbans } from './recognizers/iban.js';
import { digitsOf, type Recognizer, type Surroundings, surroundings } from './recognizers/recognizer.js';
import { SECRETS_BY_FORM, SECRETS_BY_WORD } from './recognizers/secret.js';
import { resolveOverlaps } from './resolve-overlaps.js';
import { replaceSpans } from './span.js';

/** Dots need no translation, and no reader or recognizer takes them for a value. */
const REMOVED = '••••••••';

export function storedForm(value: string, type: string): string {
  if (type === 'SECRET') return REMOVED;
  return type === 'CARD' ? `•••• ${digitsOf(normaliseText(value).text).slice(-4)}` : value;
}

function onlyIf(isSure: (value: string, around: Surroundings) => boolean, find: Recognizer): Recognizer {
  return (text) =>
    find(text).filter(({ start, end }) => isSure(text.slice(start, end), surroundings(text, start, end)));
}

const RECOGNIZERS = [
  ...SECRETS_BY_FORM,
  ...SECRETS_BY_WORD.map((find) => onlyIf(isSureSecret, find)),
  // IBANs take part so that their digits are not mistaken for a card.
  findIbans,
  ...CARDS.map((find) => onlyIf(isSureCard, find)),
];

/** Drops secrets, and all but the last four digits of cards. Other personal data stays: it is stored sealed. */
export function redactForStorage(original: string): string {
  const { text, locate } = normaliseText(original);
  const found = RECOGNIZERS.flatMap((find) => find(text));
  return replaceSpans(original, resolveOverlaps(text, found).map(locate), storedForm);
}
