export type BlankType = 'role' | 'interval' | 'period' | 'number';

/** A [blank] in an element's wording. */
export const WORDING_BLANK = /\[([^[\]]+)\]/g;

/** By the names that the English catalogues give them. Any other blank says itself what it wants. */
const TYPES = new Map<string, BlankType>([
  ['role', 'role'],
  ['frequency', 'interval'],
  ['interval', 'interval'],
  ['annually', 'interval'],
  ['period', 'period'],
  ['time', 'period'],
  ['days', 'period'],
  ['number', 'number'],
]);

export const blankNames = (wording: string): string[] =>
  [...wording.matchAll(WORDING_BLANK)].map(([, name = '']) => name.toLowerCase());

export const blankTypes = (english: string): (BlankType | undefined)[] =>
  blankNames(english).map((name) => TYPES.get(name));
