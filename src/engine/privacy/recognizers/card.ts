import validator from 'validator';
import { anyWord, digitsOf, type Recognizer, recognizer } from './recognizer.js';

const CARD_WORD = new RegExp(
  anyWord('cards?|cc|pan|visa|mastercard|amex|tarjeta|carte|cb|cart[ãa]o|(?:kredit)?karten?(?:nummer)?|卡|بطاق'),
  'iu',
);
const GROUPED = String.raw`\d{4}(?:(?:[ .-]| - |\r?\n|  )\d{4}){3}`;
const shape = (source: string): RegExp => new RegExp(String.raw`(?<![\d+]|\d\.)(?:${source})(?!\d)`, 'g');

function passesLuhn(value: string): boolean {
  const digits = digitsOf(value);
  return !/^(\d)\1+$/.test(digits) && validator.isLuhnNumber(digits);
}

function isYears(value: string): boolean {
  return /^(?:(?:19|20)\d\d\D+){3}/.test(value);
}

/** A number that fails the check digit is still a card when it is called one. */
function isCard(value: string, { before }: { before: string }): boolean {
  if (isYears(value)) return false;
  return (passesLuhn(value) && /^[2-6]/.test(value) && digitsOf(value).length > 12) || namesCard(before);
}

function namesCard(before: string): boolean {
  const clause = before.slice(-40).replace(/^.*\d{4}/s, '');
  return (
    CARD_WORD.test(clause) && !/identi|\bid\b|health|insurance|vitale|sanitaria|cidad|社保|医保|هوية|قومي/i.test(clause)
  );
}

export const CARDS: Recognizer[] = [
  recognizer(
    'CARD',
    shape(String.raw`${GROUPED}[ -]\d{3}`),
    (value, around) => value.startsWith('62') && isCard(value, around),
  ),
  recognizer('CARD', shape(String.raw`${GROUPED}|\d{4}[ -]\d{6}[ -]\d{4,5}|\d{12,19}`), isCard),
  // The same again from every group, for a card that follows another number or is grouped oddly.
  (text) =>
    Array.from(text.matchAll(/(?<!\d)(?=([2-6]\d{3}(?:[ -]\d{4}){3}|(?<![\d+] ?)[3-6](?:[ -]?\d){14,15})(?!\d))/g))
      .filter(({ 1: value = '' }) => passesLuhn(value) && !isYears(value))
      .map(({ 1: value = '', index }) => ({ start: index, end: index + value.length, type: 'CARD' })),
];
