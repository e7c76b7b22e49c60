import type { Language } from '../../../contract/languages.js';
import { foldText } from '../../text/fold-text.js';
import type { Span } from '../../text/span.js';
import { type Bound, boundedBy, type NumberRange } from '../ranges.js';
import { CLOSE, forms, OPEN, wholeWord } from './forms.js';

export const QUANTITIES = ['employees', 'turnover', 'balanceSheet'] as const;
export type QuantityName = (typeof QUANTITIES)[number];
export const isQuantity = (fact: string): fact is QuantityName => QUANTITIES.some((name) => name === fact);

/** Its span takes in the name beside it, if it has one. */
export interface Quantity extends Span {
  range: NumberRange;
  name?: QuantityName | 'other';
}

/** The most characters between a figure and its name. */
const REACH = { money: 36, count: 16 };
const SMALLEST_BARE_SUM = 10_000;
const MOST_PEOPLE = 999;
const JOINS_CLAUSES = /[,，、،]| (?:and|und|y|et|e|with|mit|con|avec|com) | و/;

function compile() {
  const { multiples, currencies, labels, bounds, range } = forms();
  const table = (entries: [string, string][]) => ({
    any: entries.map(([, form]) => form).join('|'),
    keyOf: (typed = '') => entries.find(([, form]) => new RegExp(`^(?:${form})$`, 'u').test(typed))?.[0],
  });
  const multiple = table(Object.entries(multiples).reverse());
  const currency = table(Object.entries(currencies).map(([code, { form }]) => [code, form]));
  const number = String.raw`\d{1,3}(?:[.,' ]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,]\d+)?`;
  const times = (name: string): string => `(?: ?(?<${name}>${multiple.any})(?:${CLOSE}|(?=eur|usd))\\.?)?`;
  return {
    multiple,
    currency,
    figure: new RegExp(
      `(?:${OPEN}(?<before>${currency.any}) ?|(?<![a-z\\d]|\\d[.,]))` +
        `(?:(?<low>${number})${times('lowTimes')} ?(?:${range}) ?(?:${currency.any})?)?(?<value>${number})${times('times')}` +
        `(?:(?: de| d'| of)? ?(?<after>${currency.any})${CLOSE})?(?![.,]?\\d| ?%)`,
      'gu',
    ),
    labels: Object.entries(labels).map(([name, form]) => [name, wholeWord(form, 'gu')] as const),
    bounds: Object.entries(bounds).map(([bound, { before, after = '(?!)' }]) => ({
      bound: bound as Bound,
      before: new RegExp(`${OPEN}(?:${before}) ?$`, 'u'),
      after: new RegExp(`^ ?[名人]?(?:${after})${CLOSE}`, 'u'),
    })),
  };
}
let compiled: ReturnType<typeof compile> | undefined;

/** Three digits after a mark make a thousand, except in "1.250 billion", where the mark is the language's decimal one. */
function parseNumber(digits: string, multiple: number, language: Language): number {
  const decimal = ['en', 'zh', 'ar'].includes(language) ? /^\d+\.\d+$/ : /^\d+,\d+$/;
  const plain = multiple > 1 && decimal.test(digits) ? digits : digits.replace(/[.,' ](?=\d{3}(?!\d))/g, '');
  return Math.round(Number(plain.replace(',', '.')) * multiple);
}

/** Folds one character at a time, so that offsets stay those of the text as typed. */
function foldInPlace(text: string): string {
  const marked = text.replaceAll('٫', '.').replaceAll('٬', ',');
  return marked.replace(/[^\t-~]/g, (character) => foldText(character)[0] ?? ' ').toLowerCase();
}

function readFigure(folded: string, match: RegExpExecArray, language: Language): Quantity {
  compiled ??= compile();
  const { multiple, currency, bounds } = compiled;
  const { before, after, low, lowTimes, value = '', times } = match.groups ?? {};
  const [start, end] = [match.index, match.index + match[0].length];
  const parse = (digits: string, word?: string) => parseNumber(digits, Number(multiple.keyOf(word) ?? 1), language);
  const max = parse(value, times);
  const { bound } =
    bounds.find(
      (form) =>
        form.before.test(folded.slice(Math.max(0, start - 24), start)) || form.after.test(folded.slice(end, end + 12)),
    ) ?? {};
  const ends =
    bound && !low ? boundedBy(bound, max) : { min: low ? Math.min(max, parse(low, lowTimes ?? times)) : max, max };
  return { start, end, range: { ...ends, currency: currency.keyOf(after ?? before) } };
}

function mayBe(name: string, { range }: Quantity, gap: string): boolean {
  const size = range.max === Infinity ? range.min : range.max;
  if (/[?!;。？؟\n]|\. /.test(gap)) return false;
  if (name === 'other') return gap.length <= REACH.count;
  if (name === 'employees') return !range.currency && gap.length <= REACH.count;
  if (name === 'people') return !range.currency && gap.length <= 2 && size <= MOST_PEOPLE;
  return (Boolean(range.currency) || size >= SMALLEST_BARE_SUM) && gap.length <= REACH.money;
}

/** Each figure that is written in digits, with its currency, any "more than", and the name that stands nearest to it. */
export function readQuantities(text: string, language: Language): Quantity[] {
  compiled ??= compile();
  const folded = foldInPlace(text);
  const figures = [...folded.matchAll(compiled.figure)].map((match) => readFigure(folded, match, language));
  const labels = compiled.labels.flatMap(([name, pattern]) =>
    [...folded.matchAll(pattern)].map(({ 0: word, index }) => ({ name, start: index, end: index + word.length })),
  );
  const pairs = figures.flatMap((figure) =>
    labels.flatMap((label) => {
      const gap = folded.slice(Math.min(figure.end, label.end), Math.max(figure.start, label.start));
      if (/\d/.test(gap.replace(/20\d\d/, '')) || !mayBe(label.name, figure, gap)) return [];
      // In "€20m on turnover of €600m" the name is as near to both, and belongs to the figure after it.
      const follows = label.start > figure.start ? 0.5 : 0;
      return { figure, label, distance: gap.length + follows + (JOINS_CLAUSES.test(gap) ? REACH.money : 0) };
    }),
  );
  const taken = new Set<object>();
  for (const { figure, label } of pairs.sort((a, b) => a.distance - b.distance)) {
    if (taken.has(figure) || taken.has(label)) continue;
    taken.add(figure).add(label);
    figure.name = label.name === 'people' ? 'employees' : (label.name as Quantity['name']);
    if (figure.name === 'other') continue;
    [figure.start, figure.end] = [Math.min(figure.start, label.start), Math.max(figure.end, label.end)];
  }
  return figures;
}

/** Two figures for one thing may be a part and its whole, or two parts: so the truth lies between the least and their sum. */
export function rangeOf(name: QuantityName, quantities: readonly Quantity[]): NumberRange | undefined {
  const ranges = quantities.filter((quantity) => quantity.name === name).map(({ range }) => range);
  const currency = ranges[0]?.currency;
  if (ranges.length === 0 || ranges.some((range) => range.currency !== currency)) return undefined;
  return {
    min: Math.min(...ranges.map(({ min }) => min)),
    max: ranges.reduce((sum, { max }) => sum + max, 0),
    currency,
  };
}
