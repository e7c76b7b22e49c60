import validator from 'validator';
import { anyWord, digitsOf, type Surroundings } from './recognizers/recognizer.js';

// Masking may guess, since the value comes back. Storage destroys it, so a guess must first pass these checks.

const REFERENCE_SHAPES = [
  // A numbered document or ticket: POL-017, ISMS-POL-4.2b, SEC-2024-00123-v2, INC0012345, #48213.
  /^[A-Z][A-Z&]{0,9}(?:[-_/.][A-Z]{1,10}){0,3}(?:[-_/.#]\d{1,7}){1,4}[a-z]?(?:[-_/](?:[A-Z]{1,3}|(?:v|[Rr]ev|Q)[\d.]{1,5}))?$/,
  /^(?:[A-Z]{2,5}\d{3,8}|[a-z]{2,4}-0\d{1,4}|#\d{1,8})$/,
  // A file, an address, or a page of a site.
  /\.(?:pdf|docx?|xlsx?|pptx?|csv|txt|md|html?|png|jpe?g|json|ya?ml|log|zip)(?:#.*)?$/i,
  /^(?:[\w.+-]+@)?(?:[a-z\d-]+\.)+[a-z]{2,10}(?:\/[\w./-]*)?$/,
  // A date, a quarter, a version or a section.
  /^(?:\d{4}[-/.]\d\d?(?:[-/.]\d\d?)?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|(?:Q[1-4]|H[12]|FY)[-/]?\d{2,4}|\d{4}[-/]?(?:Q[1-4]|H[12]))$/,
  /^(?:v|ver|version|rev|§|art|sec|section|annex|p)[-.]?[A-Z]?\.?\d+(?:[.(]\w{1,3}\)?)*$/i,
  // The names of methods and products that have a digit in them.
  /^(?:argon2(?:id|i|d)?|[bs]crypt|fido2|oauth2?|[2m]fa|1password|[om]365|office365|x\.?509|ed25519)(?:[-/(][\w)-]*)?$/i,
];

const DOCUMENT_WORD = new RegExp(
  anyWord(
    'polic(?:y|ies)|standards?|procedures?|guidelines?|rotation|review|audit|report|register|checklist',
    'richtlinie|pol[ií]tica|politique|proc[ée]dure|procedim(?:i?ento)|norma|norme|政策|制度|سياسة',
  ),
  'iu',
);

const OWNED = /\b(?:my|mi|mon|minha|mein) [^.]{0,30}$|=\s*["']?$/i;
const YEAR = /^(?:19|20)\d\d$/;

/** Whether what follows a word such as "password" is one, and not the name of a document, a ticket or a product. */
export function isSureSecret(value: string, { before }: Surroundings): boolean {
  if (REFERENCE_SHAPES.some((shape) => shape.test(value))) return /(?:\bmy password(?: is)?:?|=) *["']?$/i.test(before);
  if (OWNED.test(before)) return true;
  if (DOCUMENT_WORD.test(value) && !/[!@$%^*+=~]/.test(value)) return false;
  if (YEAR.test(value)) return /(?:[:=]|\bis) *$/i.test(before);
  // Letters alone, as in LastPass, are a name unless they were quoted or assigned.
  return /[^\p{L}\s./-]/u.test(value) || /["'“«`]$|: *$/.test(before);
}

const NUMBER_OF_A_RECORD = new RegExp(
  String.raw`(?:\b(?!card|visa|amex|pan)[a-z]{2,5}[-_/]|${anyWord(
    'ticket|invoice|order|case|ref(?:erence)?|serial|imei|log|build|batch|contract|po',
    'rechnung|auftrag|factura|pedido|facture|commande|fatura|订单|发票|فاتورة',
  )}(?: (?:no|nr|number|id))?[ .:#]{0,3})$`,
  'iu',
);

/** One long number in ten passes the check digit by chance, and "card" is also said of door badges. */
export function isSureCard(value: string, { before }: Surroundings): boolean {
  const digits = digitsOf(value);
  if (!/^(?:2[2-7]|[3-6])/.test(digits)) return false;
  if (digits !== value) return true;
  return (digits.length >= 15 || validator.isLuhnNumber(digits)) && !NUMBER_OF_A_RECORD.test(before);
}
