import validator from 'validator';
import type { PersonalSpan } from '../span.js';
import { digitsOf, type Recognizer } from './recognizer.js';

const COUNTRIES = new Set<string>(validator.ibanLocales);
const START = /(?<![a-z\d])[a-z]{2} ?\d{2}(?=((?:[ -]?[a-z\d]){11,30}))/gi;
const WRITTEN_AS_ONE = /^[A-Z]{2}\d{2}(?:[A-Z\d]{11,30}|(?: [A-Z\d]{4}){3,7}(?: \d{1,3}\b)?)/;

/** The longest start of `run` that passes the check, since words may follow it; else what is laid out as an IBAN. */
function ibanLength(run: string): number {
  if (!COUNTRIES.has(run.slice(0, 2).toUpperCase()) || digitsOf(run).length < 8) return 0;
  for (let length = run.length; length >= 15; length--) {
    const endsGroup = /[a-z\d]/i.test(run.charAt(length - 1)) && !/[a-z\d]/i.test(run.charAt(length));
    if (endsGroup && validator.isIBAN(run.slice(0, length))) return length;
  }
  const laidOut = WRITTEN_AS_ONE.exec(run)?.[0] ?? '';
  return digitsOf(laidOut).length >= 12 ? laidOut.length : 0;
}

export const findIbans: Recognizer = (text) => {
  const spans: PersonalSpan[] = [];
  for (const { 0: head, 1: rest, index } of text.matchAll(START)) {
    if (index < (spans.at(-1)?.end ?? 0)) continue;
    const length = ibanLength(head + rest);
    if (length > 0) spans.push({ start: index, end: index + length, type: 'IBAN' });
  }
  return spans;
};
