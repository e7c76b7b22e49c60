/** Codes that `Intl` names, but which stand for a group, a test locale or part of a country. */
const NOT_COUNTRIES = new Set('AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ'.split(' '));
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The ISO 3166-1 alpha-2 codes in use, and Kosovo's. A withdrawn code, such as DD, is read by `Intl` as its successor. */
export function listCountries(): string[] {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
    (code) => !NOT_COUNTRIES.has(code) && names.of(code) && new Intl.Locale(`en-${code}`).region === code,
  );
}
