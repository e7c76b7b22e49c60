import { isPossiblePhoneNumber } from 'libphonenumber-js';
import type { PersonalSpan } from '../span.js';
import { isAmount, isDate, isReference } from './number-shapes.js';
import { digitsOf, type Recognizer, recognizer, surroundings } from './recognizer.js';

const RUN =
  /(?<![\dA-Za-z_]|\d[./:]|(?<!\d)\d{1,3},)(?:\(?\+ ?|\()?\d(?:(?:[ .-]|\) ?-?| ?\(| - )?\d){6,40}(?: ?(?:x|ext\.? ?)\d{1,5})?/g;
const EXTENSION = / ?(?:x|ext\.? ?)\d+$/;

/** How numbers are written at home, in the countries of our languages. */
const NATIONAL_PHONE = new RegExp(
  `^(?:${[
    String.raw`(?:1[ .-])?\d{3}[ .-]\d{3}[ .-]\d{4}`,
    String.raw`\(\d{2,5}\) ?-?\d[\d .-]{5,14}`,
    String.raw`0[1-9][\d ().-]{7,18}`,
    String.raw`00[1-9][\d ().-]{8,18}`,
    String.raw`1[3-9]\d[ -]?\d{4}[ -]?\d{4}`,
    String.raw`[26-9]\d(?:[ -]?\d){7}`,
    String.raw`\d{2} (?:9 ?)?\d{4}[ -]\d{4}`,
  ].join('|')})$`,
);
const LOCAL_PHONE = /^(?:9\d{4}-\d{4}|0[1-9]\d?[ -]\d{3}[ -]?\d{3,4}|\(\d{2,3}\) ?\d{3}[ -]?\d{3,4})$/;

/** Drops whole groups from the end until the number could be dialled, since another number may follow it. */
function internationalLength(run: string): number {
  for (let end = run.length; digitsOf(run.slice(0, end)).length >= 8; end = run.lastIndexOf(' ', end - 1)) {
    const digits = digitsOf(run.slice(0, end).replace('(0)', '').replace(EXTENSION, ''));
    if (digits.length <= 13 || (digits.length <= 15 && isPossiblePhoneNumber(`+${digits}`))) return end;
    if (!run.slice(0, end).includes(' ')) return end;
  }
  return digitsOf(run).length >= 8 ? run.length : 0;
}

/** Clause ids in a row, decimals, ranges and columns of small figures. */
function isFigures(run: string): boolean {
  // Boxes on a form space a number digit by digit; a row of ratings or a count looks the same but for its digits.
  if (/^\d(?: \d)+$/.test(run)) return !/[6-9]/.test(run) || '0 1 2 3 4 5 6 7 8 9'.includes(run);
  if (/^\d+\.\d+$|^\d{1,3}(?:\.\d{3})+$|^\d{1,3}(?:\.\d{1,2}){2,3}$/.test(run)) return true;
  // Sections of the CCPA.
  if (/^1798\.\d{3}\.\d{1,3}$/.test(run)) return true;
  if (/^(\d\d)\d{1,3}-\1\d{1,3}(?: \(\d+)?$/.test(run)) return true;
  if (/\d\.\d/.test(run) && /[ (]|\.\d+-\d+\./.test(run)) return true;
  return /\(\d{1,2}\)|^\d{1,2}(?:[ -]{1,3}\d{1,2})+$|000[ -]{1,3}\d.*000$|^\d{4,5}[ -]{1,3}(?:19|20)\d\d$/.test(run);
}

function classify(text: string, found: string, index: number): PersonalSpan | undefined {
  if (found.includes('+')) {
    const end = index + internationalLength(found);
    const isSum = isAmount(found.replace(/^\+ ?/, ''), surroundings(text, index, end));
    return end > index && !isSum ? { start: index, end, type: 'PHONE' } : undefined;
  }
  const start = found.startsWith('(') && !found.includes(')') ? index + 1 : index;
  const end = index + found.length;
  const run = text.slice(start, end).replace(EXTENSION, '');
  if (digitsOf(run).length < 9 && !LOCAL_PHONE.test(run)) return undefined;
  const around = surroundings(text, start, end);
  if (isDate(run) || isAmount(run, around) || isReference(around)) return undefined;
  if (NATIONAL_PHONE.test(run) || LOCAL_PHONE.test(run)) return { start, end, type: 'PHONE' };
  return isFigures(run) ? undefined : { start, end, type: 'ID_NUMBER' };
}

/** Phones, and any other run of nine digits or more that is not a date, an amount or a reference. */
export const findLongNumbers: Recognizer = (text) =>
  Array.from(text.matchAll(RUN)).flatMap(({ 0: found, index }) => classify(text, found, index) ?? []);

/** Slashes belong to dates and legal references, except after a dialling code. */
export const findSlashedPhones: Recognizer = recognizer(
  'PHONE',
  /(?<![\d/.-])(?:0[1-9]\d{1,3} ?\/ ?\d(?:[ -]?\d){4,8}|0[1-9](?:\/\d\d){4})(?![\d/])/g,
);
