import type { DateTime } from 'luxon';
import { z } from 'zod';

const UNITS = ['hour', 'day', 'workingDay', 'month'] as const;

export interface Period {
  amount: number;
  unit: (typeof UNITS)[number];
}

/** Written as "72 hour" or "3 workingDay". */
export const periodSchema = z.templateLiteral([z.int(), ' ', z.enum(UNITS)]).transform((text): Period => {
  const [amount, unit] = text.split(' ');
  return { amount: Number(amount), unit: unit as Period['unit'] };
});

const FRIDAY = 5;

/** The day itself, if it is a working day. */
export function firstWorkingDayFrom(day: DateTime, holidays: readonly string[]): DateTime {
  let found = day;
  while (found.weekday > FRIDAY || holidays.includes(found.toISODate() ?? '')) found = found.plus({ days: 1 });
  return found;
}

/**
 * Hours are elapsed time, whatever the clocks do. Longer periods leave out the day on which they start and last until the
 * end of their last day; a month that lacks the starting date ends on its last.
 */
export function endOfPeriod(start: DateTime, { amount, unit }: Period, holidays: readonly string[]): DateTime {
  if (unit === 'hour') return start.plus({ hours: amount });
  if (unit === 'month') return start.plus({ months: amount }).endOf('day');
  if (unit === 'day') return start.plus({ days: amount }).endOf('day');
  let day = start;
  for (let left = amount; left > 0; left--) day = firstWorkingDayFrom(day.plus({ days: 1 }), holidays);
  return day.endOf('day');
}
