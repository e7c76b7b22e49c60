import { forms } from './read/forms.js';

/** What is known of a headcount or a sum, in whole units, with both ends included. */
export interface NumberRange {
  min: number;
  max: number;
  currency?: string;
}

export type Bound = 'atLeast' | 'atMost' | 'over' | 'under';

export function boundedBy(bound: Bound, value: number): NumberRange {
  if (bound === 'atLeast' || bound === 'over') return { min: bound === 'over' ? value + 1 : value, max: Infinity };
  return { min: 0, max: bound === 'under' ? value - 1 : value };
}

/** As a conversation's memo keeps it: "50..249", or "0..10000000 EUR". */
export const writeRange = ({ min, max, currency = '' }: NumberRange): string => `${min}..${max} ${currency}`.trim();

export function parseRange(written: string): NumberRange {
  const [min, max, currency] = written.split(/\.\.| /);
  return { min: Number(min), max: Number(max), currency };
}

/** No rate is known, so another currency gives a wide range. A sum with no currency is taken to be in the one asked for. */
export function inCurrency(range: NumberRange, currency: string): NumberRange {
  const { currencies } = forms();
  const [from, to] = [currencies[range.currency ?? '']?.euros, currencies[currency]?.euros];
  if (!from || !to || range.currency === currency) return range;
  return { min: Math.floor((range.min * from[0]) / to[1]), max: Math.ceil((range.max * from[1]) / to[0]), currency };
}

/** Undefined when the range lies on both sides. */
export function liesWithin(range: NumberRange, limits: NumberRange): boolean | undefined {
  if (range.max < limits.min || range.min > limits.max) return false;
  return range.min >= limits.min && range.max <= limits.max ? true : undefined;
}
