/** Whole US dollars. Without a left-to-right mark after it, Arabic's "US$" would be shown as "$US". */
export function formatDollars(amount: number, locale: string): string {
  return amount
    .toLocaleString(locale, { style: 'currency', currency: 'USD', maximumFractionDigits: 0 })
    .replace(/US\$$/, '$&\u200e');
}
