import type { Language } from '../../../contract/languages.js';
import { translator } from '../../text/translator.js';
import { type NumberRange, parseRange, writeRange } from '../ranges.js';
import { isQuantity } from '../read/read-quantities.js';
import type { DecisionTable } from './table.js';

/** The table, and the law and language in which it is worked. */
export interface Setting {
  table: DecisionTable;
  law: string;
  language: Language;
}

export function wordAmount(amount: number, language: Language, currency?: string): string {
  const money = currency ? ({ style: 'currency', currency } as const) : {};
  return new Intl.NumberFormat(language, { ...money, maximumFractionDigits: 0 }).format(amount);
}

/** A range that ends just past a round figure is told by that figure: "over 1,000", and not "1,001 or more". */
function wordRange({ min, max, currency }: NumberRange, language: Language): string {
  const t = translator(language, 'decisions');
  const word = (amount: number): string => wordAmount(amount, language, currency);
  if (min === max) return word(min);
  const isOver = min > 1 && min % 10 === 1;
  const low = word(isOver ? min - 1 : min);
  if (max === Infinity) return t(isOver ? 'ranges.over' : 'ranges.atLeast', { low });
  if (min > 0) return t(isOver ? 'ranges.overUpTo' : 'ranges.between', { low, high: word(max) });
  return max % 10 === 9 ? t('ranges.under', { high: word(max + 1) }) : t('ranges.atMost', { high: word(max) });
}

export const areaOf = ({ table, law, language }: Setting): string | undefined =>
  table.id === 'gdpr-applies' ? translator(language, 'decisions')(`areas.${law}`) : undefined;

/** A fact as a statement of the asker's, with no full stop. */
export function wordFact(setting: Setting, id: string, value: string): string {
  const t = translator(setting.language, 'decisions');
  if (!isQuantity(id)) return t(`facts.${id}.${value}`, { area: areaOf(setting) });
  const range = parseRange(value);
  const currency = id === 'employees' ? undefined : (range.currency ?? setting.table.currency);
  return t(`facts.${id}.is`, { range: wordRange({ ...range, currency }, setting.language) });
}

/** The bands into which the table's thresholds divide a quantity. */
function bandsOf({ rules, currency }: DecisionTable, id: string): string[] {
  const limits = rules.flatMap(({ when: { [id]: limit } }) => (limit && !Array.isArray(limit) ? limit : []));
  const starts = [...new Set([0, ...limits.map(({ min, max }) => min || max + 1)])].sort((a, b) => a - b);
  return starts.map((min, at) =>
    writeRange({ min, max: (starts[at + 1] ?? Infinity) - 1, currency: id === 'employees' ? undefined : currency }),
  );
}

/** By its statement, each value that the asker may click. */
export function choicesFor(setting: Setting, id: string): Map<string, string> {
  const { table } = setting;
  const values = isQuantity(id) ? bandsOf(table, id) : Object.keys(table.facts[id]?.options ?? {});
  return new Map(values.map((value) => [wordFact(setting, id, value), value]));
}
