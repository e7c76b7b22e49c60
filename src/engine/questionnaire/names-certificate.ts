import { foldText } from '../text/fold-text.js';
import { isOpenQuestion } from '../text/is-open-question.js';

/** "ISO/IEC 27001" and "DIN EN ISO 27001" are ISO 27001. */
const PUBLISHERS = new Set(['iec', 'en', 'din', 'bs', 'nf', 'une', 'abnt', 'nbr']);
const GRADE = /\b(?:type?|tipo|level|nivel|niveau|stufe)[ -]?(i{1,3}|\d)\b|\bplus\b/g;

const wordsOf = (text: string): string[] =>
  (foldText(text).match(/[a-z]+|\d+|[^\P{L}a-z]+/gu) ?? []).filter((word) => !PUBLISHERS.has(word));
const gradesOf = (text: string): string[] =>
  [...foldText(text).matchAll(GRADE)].map(([word, grade = word]) => (/^i+$/.test(grade) ? `${grade.length}` : grade));

/**
 * Whether a certificate may be shown to the judge for this question. The judge takes any certificate for any other,
 * so names are compared here: ISO 27001 is not ISO 9001, nor a SOC 2 of type I one of type II.
 */
export function namesCertificate(question: string, name: string): boolean {
  if (isOpenQuestion(question) && !/\d|[A-Z]{2}/.test(question)) return true;
  const [asked, own] = [wordsOf(question), wordsOf(name)];
  const grades = gradesOf(question);
  return (
    ` ${asked.join(' ')} `.includes(` ${own.slice(0, 2).join(' ')} `) &&
    asked.every((word) => !/^\d{4,}$/.test(word) || own.includes(word)) &&
    (grades.length === 0 || gradesOf(name).some((grade) => grades.includes(grade)))
  );
}
