import { foldText } from '../../text/fold-text.js';
import { type FigureForms, loadFigureForms } from './figure-forms.js';

export interface Figure {
  value: number;
  /** A key of `units` in content/judge/figures.yaml, a month's name, or `tls`. A bare number has none. */
  unit?: string;
  /** For a time: "every 3 months", "within 3 months", or any other, such as how long a record is kept. */
  role?: 'interval' | 'deadline';
  bound?: 'atLeast' | 'atMost';
}

const HOURS: Record<string, number> = { minute: 1 / 60, hour: 1, day: 24, week: 168, month: 730, year: 8760 };
const MULTIPLES: Record<string, [factor: number, unit?: string]> = {
  quarter: [3, 'month'],
  decade: [10, 'year'],
  million: [1e6],
  billion: [1e9],
};
const CHINESE_DIGITS = '零一二三四五六七八九';
/** How far before a figure its "at least" or "within" is looked for. */
const REACH = 32;

export const hoursOf = ({ value, unit = '' }: Figure): number | undefined =>
  HOURS[unit] === undefined ? undefined : value * HOURS[unit];

// Chinese has no spaces, and Arabic joins short particles to the front of a word.
const OPEN = '(?:(?<![a-z0-9\\p{Script=Arabic}])|(?<=(?<!\\p{L})[وفبل])|(?=\\p{Script=Han}))';
const CLOSE = '(?:(?![a-z\\p{Script=Arabic}])|(?<=\\p{Script=Han}))';

function compile(forms: FigureForms) {
  const any = (table: Record<string, string>): string => Object.values(table).reverse().join('|');
  const keyIn = (table: Record<string, string>) => {
    // A unit's look-behind was already met in the whole text.
    const bare = (form: string): string => form.replace(/\(\?<=[^)]*\)|\(\?=[^)]*\)/g, '');
    const patterns = Object.entries(table).map(([key, form]) => [key, new RegExp(`^(?:${bare(form)})$`, 'u')] as const);
    return (words: string): string | undefined => patterns.find(([, pattern]) => pattern.test(words))?.[0];
  };
  const number = `\\d+(?:[.,\\s]\\d{3}(?!\\d))*(?:[.,]\\d+)?|[${CHINESE_DIGITS}十两]+|(?:${any(forms.numbers)})${CLOSE}`;
  const unit = `(?:ال)?(?<unit>${any(forms.units)})${CLOSE}`;
  const named = {
    ...forms.amounts,
    ...prefixed('interval', forms.intervals),
    ...prefixed('deadline', forms.deadlines),
  };
  const shapes = [
    '(?:tls ?v?(?<tls>1(?:\\.[0-3])?)|(?<ssl>ssl ?v?[23](?:\\.0)?))(?!\\d)',
    '(?:aes|rsa)[- ]?(?<bits>\\d{3,4})(?![- ]?bit)',
    `(?:(?<count>${any(forms.counts)})|(?<times>${number}) ?(?:${forms.times})) (?:${forms.per}) ${unit.replace('<unit>', '<per>')}`,
    `(?<every>(?:${forms.every}) ?)?(?<named>${any(named)})${CLOSE}`,
    // "Thirty (30) days" gives its number twice.
    `(?<each>(?:${forms.every}) ?)?(?<number>${number})?(?: \\(\\d+\\)|\\)|\\.(?= ))?[\\s-]*(?:(?:${forms.fillers}) )?${unit}`,
    '(?<bare>\\d+(?:[.,\\s]\\d{3}(?!\\d))*(?:[.,]\\d+)?)',
  ];
  const before = (form: string): RegExp =>
    new RegExp(`${OPEN}(?:${form})[\\s(]*(?:(?:once|the|of|de|d'|is|be) ?)*$`, 'u');
  const after = (form: string): RegExp => new RegExp(`^(?: long)?,? ?(?:${form})${CLOSE}`, 'u');
  return {
    figure: new RegExp(`${OPEN}(?=\\S)(?:${shapes.join('|')})`, 'gu'),
    numberOf: keyIn(forms.numbers),
    countOf: keyIn(forms.counts),
    unitOf: keyIn(forms.units),
    namedOf: keyIn(named),
    within: [before(forms.within), after(forms.withinAfter)],
    atLeast: [before(forms.atLeast), after(forms.atLeastAfter)],
    atMost: [before(forms.atMost), after(forms.atMostAfter)],
  };
}

function prefixed(role: string, table: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(table).map(([amount, form]) => [`${amount} ${role}`, form]));
}

type Reader = ReturnType<typeof compile>;
let reader: Reader | undefined;

function parseNumber({ numberOf }: Reader, words: string): number {
  if (/^\d/.test(words)) return Number(words.replace(/[.,\s](?=\d{3}(?!\d))/g, '').replace(',', '.'));
  if (!/\p{Script=Han}/u.test(words)) return Number(numberOf(words));
  const [tens = '', ones] = words.replace('两', '二').split('十');
  const digit = (character: string, otherwise: number): number =>
    character ? CHINESE_DIGITS.indexOf(character) : otherwise;
  return ones === undefined ? digit(tens, 0) : digit(tens, 1) * 10 + digit(ones, 0);
}

function measure(value: number, unit?: string): Figure {
  const multiple = MULTIPLES[unit ?? ''];
  if (multiple) return { value: value * multiple[0], unit: multiple[1] };
  // In Chinese a calendar year carries the unit too.
  return unit === 'year' && value > 1900 ? { value } : { value, unit };
}

function figureOf(known: Reader, groups: Record<string, string | undefined>): Figure | undefined {
  const { tls, ssl, bits, count, times, per, every, named, each, number, unit, bare } = groups;
  if (tls || ssl) return { value: Number(tls ?? 0), unit: 'tls' };
  if (bits) return { value: Number(bits), unit: 'bit' };
  if (bare) return { value: parseNumber(known, bare) };
  if (per) {
    const period = measure(1, known.unitOf(per));
    const often = count ? Number(known.countOf(count)) : parseNumber(known, times ?? '1');
    const inMonths = period.unit === 'year' && often > 1;
    return { value: (inMonths ? 12 : period.value) / often, unit: inMonths ? 'month' : period.unit, role: 'interval' };
  }
  if (named) {
    const [value, itsUnit, role] = known.namedOf(named)?.split(' ') ?? [];
    return { value: Number(value), unit: itsUnit, role: every ? 'interval' : (role as Figure['role']) };
  }
  if (!number && !each) return undefined;
  const figure = measure(number ? parseNumber(known, number) : 1, known.unitOf(unit ?? ''));
  if (hoursOf(figure) === undefined) return number && !/^(?:an?|un[ae]?|uma?)$/.test(number) ? figure : undefined;
  return each ? { ...figure, role: 'interval' } : figure;
}

/** Each number with its unit and the words that make it a limit, so that "72 days" is not taken for "72 hours". */
export function readFigures(text: string): Figure[] {
  reader ??= compile(loadFigureForms());
  const known = reader;
  const folded = foldText(text).replace(/\s+/g, ' ');
  return [...folded.matchAll(known.figure)].flatMap(({ 0: words, index, groups = {} }) => {
    const figure = figureOf(known, groups);
    if (!figure || Number.isNaN(figure.value)) return [];
    const sides = [
      folded.slice(Math.max(0, index - REACH), index),
      folded.slice(index + words.length, index + words.length + REACH),
    ];
    const has = (marks: RegExp[]): boolean => marks.some((mark, side) => mark.test(sides[side] ?? ''));
    if (!figure.role && hoursOf(figure) !== undefined && has(known.within)) figure.role = 'deadline';
    // "At least quarterly" and "at most 3 months apart" are the same limit.
    if (figure.role || has(known.atMost)) figure.bound = 'atMost';
    else if (has(known.atLeast)) figure.bound = 'atLeast';
    return figure;
  });
}
