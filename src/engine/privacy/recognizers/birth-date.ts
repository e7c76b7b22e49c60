import { LANGUAGES } from '../../../contract/languages.js';
import type { PersonalSpan } from '../span.js';
import { anyWord, type Recognizer, recognizer } from './recognizer.js';

function monthNames(): string {
  const names = [...LANGUAGES, 'ar-SY', 'ar-MA'].flatMap((locale) =>
    (['long', 'short'] as const).flatMap((month) => {
      const format = new Intl.DateTimeFormat(locale, { month, calendar: 'gregory', timeZone: 'UTC' });
      return Array.from({ length: 12 }, (_, index) => format.format(Date.UTC(2000, index)).replace('.', ''));
    }),
  );
  const unaccented = names.map((name) => name.normalize('NFD').replace(/\p{M}/gu, ''));
  return [...new Set([...names, ...unaccented, 'fév', 'fev'])]
    .filter((name) => !/\d/.test(name))
    .sort((a, b) => b.length - a.length)
    .join('|');
}

const MONTH = String.raw`(?:${monthNames()})\.?`;
const DAY = String.raw`(?:[0-3]?\d(?:st|nd|rd|th|er|º|\.)?|premier)`;
const YEAR = String.raw`(?:19|20)\d\d`;
const JOIN = '(?: de | of |, |[ ./-])';
const DATE = [
  String.raw`\d{1,2}[./| -]{1,3}\d{1,2}[./| -]{1,3}(?:\d{4}|\d\d)`,
  String.raw`\d{4}[./-]\d{1,2}[./-]\d{1,2}|\d{8}`,
  String.raw`\d{4} ?年 ?\d{1,2} ?月(?: ?\d{1,2} ?[日号])?`,
  String.raw`${DAY}${JOIN}?${MONTH}(?:${JOIN}(?:\d{4}|\d\d))?`,
  String.raw`${MONTH} (?:${DAY},? )?\d{4}|${MONTH} ${DAY}`,
].join('|');
const FRENCH_NUMBER =
  '(?:une?|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize|vingts?|trente|quarante|cinquante|soixante|cents?|mille|mil)';
const IN_WORDS = String.raw`${FRENCH_NUMBER}(?:[ -](?:et[ -])?${FRENCH_NUMBER}){0,7}(?!\p{L})`;
/** Too weak to be taken for a date unless a word for birth comes right before: partial, unpunctuated or digit by digit. */
const LOOSE_DATE = String.raw`\d(?:[ /.]{1,3}\d){5,7}|\d{1,2}/(?:${YEAR}|\d\d)|\d{6}|${YEAR}`;
const AGE = String.raw`\d{1,3} ?(?:ans|años|anos|Jahre|years old|y/?o)(?!\p{L})`;
const BORN = anyWord(
  String.raw`born|dob|d\.o\.b|birth ?(?:date|day)?|naci(?:miento|d[oa]|[óo]|í)|f\. ?nac|n[ée]\(e\)|né[.·-]e|née?s?|nee? le|naquit|naiss(?:ance)?|d\.?d\.?n|dn(?= ?:)|anniversaire`,
  'nasc(?:imento|id[oa]|eu|i)|geboren|geb|geburts(?:datum|tag)|出生|生日|生于|ميلاد|مواليد|ولدت?|مولود',
);

const isLongPast = (date: string): boolean => /(?:19\d|200)\d/.test(date);

export const BIRTH_DATES: Recognizer[] = [
  // As deeds and certificates write it.
  recognizer(
    'DATE_OF_BIRTH',
    new RegExp(
      String.raw`${BORN}[^\d\n]{0,30}?(?<!\p{L})(?<value>(?:${DAY}|${IN_WORDS}) ${MONTH} (?:\d{4}|${IN_WORDS}))`,
      'giu',
    ),
  ),
  recognizer('DATE_OF_BIRTH', new RegExp(String.raw`${BORN}[^\d\n]{0,30}?\n?(?<value>${DATE})(?!\d)`, 'giu')),
  recognizer(
    'DATE_OF_BIRTH',
    new RegExp(String.raw`(?<!\d)(?=\d)(?:${DATE})(?= ?出?生(?![效产成])|(?: in \p{L}{2,20})? geboren)`, 'giu'),
  ),
  recognizer(
    'DATE_OF_BIRTH',
    new RegExp(String.raw`${BORN}(?: (?:le|en|in|on|el|em|am))?[ :]{1,3}(?<value>${LOOSE_DATE})(?![./-]?\d)`, 'giu'),
  ),
  // An age in brackets after a date, or the other way round, explains that date.
  recognizer('DATE_OF_BIRTH', new RegExp(String.raw`(?<!\d)(?=\d)(?:${DATE})(?= ?\(${AGE}\))`, 'giu'), isLongPast),
  recognizer('DATE_OF_BIRTH', new RegExp(String.raw`(?<!\d)${AGE} ?\((?<value>${DATE})(?=\))`, 'giu'), isLongPast),
];

const SEX = anyWord('[mfhw]|male|female|homme|femme|masculin|féminin|男|女|ذكر|أنثى');
const AFTER_NAME = new RegExp(
  String.raw`^[ \t,;|(-]{1,4}(?<sex>${SEX}[ \t,;|)-]{1,4})?(?:${AGE}[ ,;|-]{1,3})?(?<value>${DATE})(?!\d)`,
  'iu',
);

/** In a list of people, an unlabelled date after a name is a birth date if it follows their sex or is long past. */
export function findBirthDatesAfter(text: string, names: readonly PersonalSpan[]): PersonalSpan[] {
  return names.flatMap((name) => {
    const match = name.type === 'PERSON' ? AFTER_NAME.exec(text.slice(name.end, name.end + 50)) : null;
    const { sex, value = '' } = match?.groups ?? {};
    if (!match || !(sex || isLongPast(value))) return [];
    const end = name.end + match[0].length;
    return { start: end - value.length, end, type: 'DATE_OF_BIRTH' };
  });
}
