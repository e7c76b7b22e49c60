import { child, childrenNamed, type XmlNode } from '../documents/parse-xml.js';
import { MAX_ROWS } from '../documents/reading-limits.js';
import { type CellRange, placeOfCell, type Sheet } from './sheet.js';

const MOST_VALUES = 200;
const REFERENCE = /^(?:(?:'((?:[^']|'')+)'|([^'!]+))!)?([A-Z]{1,3}\d+(?::[A-Z]{1,3}\d+)?|[A-Z]{1,3}:[A-Z]{1,3})$/;

export function readRange(reference: string): CellRange {
  const [from = '', to = from] = reference
    .replace(/^([A-Z]+):([A-Z]+)$/, (_, left, right) => `${left}1:${right}${MAX_ROWS}`)
    .split(':');
  const [first, last] = [placeOfCell(from), placeOfCell(to)];
  return { top: first.row, left: first.column, bottom: last.row, right: last.column };
}

/** A sheet's dropdowns, with their values still as formulas. Those that point at another sheet are kept in an extension. */
export function readListRules(part: XmlNode | undefined): { ranges: CellRange[]; formula: string }[] {
  const holders = [part, ...childrenNamed(child(part, 'extLst'), 'ext')].map((holder) =>
    child(holder, 'dataValidations'),
  );
  return holders
    .flatMap((holder) => childrenNamed(holder, 'dataValidation'))
    .filter(({ attributes }) => attributes.type === 'list')
    .map((rule) => ({
      ranges: (rule.attributes.sqref ?? child(rule, 'sqref')?.text ?? '').trim().split(/\s+/).map(readRange),
      formula: (child(rule, 'formula1', 'f') ?? child(rule, 'formula1'))?.text.trim().replace(/^=/, '') ?? '',
    }));
}

/** The values of a written list, a range or a named range. One that a formula computes has none that we can know. */
export function valuesOf(formula: string, own: Sheet, sheets: readonly Sheet[], workbook: XmlNode): string[] {
  if (formula.startsWith('"'))
    return formula
      .slice(1, -1)
      .replaceAll('""', '"')
      .split(',')
      .map((value) => value.trim());
  const names = childrenNamed(child(workbook, 'definedNames'), 'definedName').filter(
    ({ attributes }) => attributes.name?.toLowerCase() === formula.toLowerCase(),
  );
  // A sheet's own name hides the workbook's.
  const named =
    names.find(({ attributes }) => attributes.localSheetId === String(sheets.indexOf(own))) ??
    names.find(({ attributes }) => attributes.localSheetId === undefined);
  const [, quoted, bare, cells] = REFERENCE.exec((named?.text ?? formula).replaceAll('$', '')) ?? [];
  const name = quoted?.replaceAll("''", "'") ?? bare;
  const sheet = name ? sheets.find((other) => other.name === name) : own;
  if (!sheet || !cells) return [];
  const { top, left, bottom, right } = readRange(cells);
  return sheet.rows
    .slice(top, Math.min(bottom + 1, top + MOST_VALUES))
    .flatMap((row) => row.slice(left, right + 1))
    .filter(Boolean)
    .slice(0, MOST_VALUES);
}
