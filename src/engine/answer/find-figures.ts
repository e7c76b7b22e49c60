import { foldText } from '../text/fold-text.js';

/** Per value, its words in our languages. "One" and its kin count only before a unit, like every word here. */
const NUMBER_WORDS: [number, string][] = [
  [1, 'one|a|an|un|una|une|um|uma|ein|eine|einem|einer|eines|一'],
  [2, 'two|dos|deux|dois|duas|zwei|二|两'],
  [3, 'three|tres|trois|drei|三|ثلاث[ه]?'],
  [4, 'four|cuatro|quatre|quatro|vier|四|اربع[ه]?'],
  [5, 'five|cinco|cinq|funf|五|خمس[ه]?'],
  [6, 'six|seis|sechs|六|ست[ه]?'],
  [7, 'seven|siete|sept|sete|sieben|七|سبع[ه]?'],
  [8, 'eight|ocho|huit|oito|acht|八'],
  [9, 'nine|nueve|neuf|nove|neun|九'],
  [10, 'ten|diez|dix|dez|zehn|十|عشر[ه]?'],
  [12, 'twelve|doce|douze|doze|zwolf|十二'],
  [14, 'fourteen'],
  [15, 'fifteen|quince|quinze|十五'],
  [20, 'twenty|veinte|vingt|vinte|zwanzig|二十'],
  [24, 'twenty[- ]four|二十四'],
  [30, 'thirty|treinta|trente|trinta|dreissig|三十'],
  [45, 'forty[- ]five'],
  [48, 'forty[- ]eight|四十八'],
  [60, 'sixty|sesenta|soixante|sessenta|六十'],
  [72, 'seventy[- ]two|七十二'],
  [90, 'ninety|noventa|九十'],
];

const UNITS: Record<string, string> = {
  minute: 'minut\\w*|分钟|دقيقه|دقايق',
  hour: 'hours?|hrs?|horas?|heures?|stunden?|个?小时|ساعه|ساعات',
  day: 'days?|dias?|jours?|tag(?:en?)?|天|个工作日|يوما?|ايام',
  week: 'weeks?|semanas?|semaines?|wochen?|周|اسبوع|اسابيع',
  month: 'months?|mes(?:es)?|mois|monat(?:e[ns]?)?|个月|شهرا?|اشهر',
  year: 'years?|anos?|ans|jahr(?:e[ns]?)?|年|سنه|سنوات',
  percent: '%|٪|per ?cent|por ciento|prozent',
  million: 'mill?[ih]\\w*|m|مليون',
  billion: 'billion|bn',
  ...Object.fromEntries(
    'january february march april june july august september october november december'
      .split(' ')
      .map((month) => [month, month]),
  ),
};
const FREQUENCIES: [RegExp, string][] = [
  [/\b(?:annual(?:ly)?|yearly|every year|each year)\b/g, '1 year'],
  [/\b(?:quarterly|every quarter|each quarter)\b/g, '3 month'],
  [/\b(?:monthly|every month)\b/g, '1 month'],
  [/\b(?:weekly|every week)\b/g, '1 week'],
];
const SAME: Record<string, string> = { '12 month': '1 year', '7 day': '1 week' };

const groups = (patterns: string[]): string => patterns.map((pattern) => `(${pattern})`).join('|');
const wordsByLength = NUMBER_WORDS.toSorted(([a], [b]) => b - a);
const FIGURE = new RegExp(
  `(?<![a-z0-9])(?:(\\d+(?:[.,\\s]\\d{3})*(?:[.,]\\d+)?)|${groups(wordsByLength.map(([, words]) => words))})` +
    `(?:[\\s-]*(?:(?:calendar|business|working|further|more)\\s)?(?:${groups(Object.values(UNITS))})(?![a-z]))?`,
  'gu',
);

/** Each number, with its unit where it has one ("72 hour"), so that "72 days" is not taken for "72 hours". */
export function findFigures(text: string): string[] {
  const folded = foldText(text);
  const figures = [...folded.matchAll(FIGURE)].flatMap(([, digits, ...rest]) => {
    const unit = Object.keys(UNITS)[rest.slice(wordsByLength.length).findIndex(Boolean)];
    const value = digits
      ? Number(digits.replace(/[.,\s](?=\d{3}(?!\d))/g, '').replace(',', '.'))
      : wordsByLength[rest.findIndex(Boolean)]?.[0];
    if (unit === 'million' && digits) return String(Number(value) * 1e6);
    // In Chinese a calendar year carries the unit too.
    if (unit && !(unit === 'year' && Number(value) > 1900)) return `${value} ${unit}`;
    return digits ? String(value) : [];
  });
  const frequencies = FREQUENCIES.flatMap(([pattern, figure]) => (folded.match(pattern) ? figure : []));
  return [...figures, ...frequencies].map((figure) => SAME[figure] ?? figure);
}
