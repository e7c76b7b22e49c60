/** The reader's own calendar day, as a date field takes it. */
export function dayFromNow(days = 0): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days)).toISOString().slice(0, 10);
}

/** Without a last day, a date field takes years of six digits. */
export const DAY_LIMITS = { min: '1970-01-01', max: '9999-12-31' } as const;
