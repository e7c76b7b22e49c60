/** Days are counted in UTC, and written so that they compare as text. */
export const dayOf = (moment: Date | number = Date.now()): string => new Date(moment).toISOString().slice(0, 10);

export const isPast = (day: string | null): boolean => day !== null && day < dayOf();
