import { useMemo } from 'react';
import { formatDollars } from '../../contract/commerce/format-dollars.js';
import { useLanguage } from './i18n.js';

type Moment = string | number | Date;

export interface Formatters {
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** `share` runs from 0 to 1. */
  percent(share: number): string;
  dollars(amount: number): string;
  bytes(size: number): string;
  list(items: string[]): string;
  date(moment: Moment): string;
  /** A calendar day such as 2027-03-31, which is the same in every time zone. */
  day(day: string): string;
  time(moment: Moment): string;
  dateTime(moment: Moment): string;
}

function formatFor(locale: string): Formatters {
  const number: Formatters['number'] = (value, options) => value.toLocaleString(locale, options);
  const dated = (options: Intl.DateTimeFormatOptions) => (moment: Moment) =>
    new Date(moment).toLocaleString(locale, options);
  return {
    number,
    percent: (share) => number(share, { style: 'percent' }),
    dollars: (amount) => formatDollars(amount, locale),
    bytes: (size) =>
      size < 1024 ** 2
        ? number(Math.ceil(size / 1024), { style: 'unit', unit: 'kilobyte' })
        : number(size / 1024 ** 2, { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 }),
    list: (items) => new Intl.ListFormat(locale).format(items),
    date: dated({ dateStyle: 'medium' }),
    day: dated({ dateStyle: 'medium', timeZone: 'UTC' }),
    time: dated({ timeStyle: 'short' }),
    dateTime: dated({ dateStyle: 'medium', timeStyle: 'short' }),
  };
}

/** Numbers and dates in the interface language. */
export function useFormat(): Formatters {
  const language = useLanguage();
  return useMemo(() => formatFor(language), [language]);
}
