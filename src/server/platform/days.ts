/** Days are counted in UTC, and written so that they compare as text. */
export const dayOf = (moment: Date | number = Date.now()): string => new Date(moment).toISOString().slice(0, 10);

export const isPast = (day: string | null): boolean => day !== null && day < dayOf();

const AHEAD_OF_UTC = 14 * 3_600_000;

/** Whether the day has not yet begun anywhere. */
export const isAhead = (day: string): boolean => day > dayOf(Date.now() + AHEAD_OF_UTC);
