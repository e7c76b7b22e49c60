import { format } from 'numfmt';
import { checkCharacters } from '../documents/assemble-document.js';
import { DocumentError } from '../documents/document-error.js';
import { type OfficePackage, openOfficePackage } from '../documents/open-office-package.js';
import { child, childrenNamed, isOn, setting, type XmlNode } from '../documents/parse-xml.js';
import { writeRaised } from '../documents/write-row.js';
import { readListRules, readRange, valuesOf } from './read-lists.js';
import { checkGrid, letterOf, placeOfCell, type Sheet, tidy } from './sheet.js';

interface CellStyle {
  pattern: string;
  isStruck: boolean;
}

const DATE = 'yyyy-mm-dd';
/** The formats that a workbook names by number alone, as far as they change what a figure means. */
const BUILT_IN: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '0',
  4: '0.00',
  9: '0%',
  10: '0.00%',
  20: 'h:mm',
  21: 'h:mm:ss',
};
const BUILT_IN_DATES = /^(?:1[4-7]|22|2[7-9]|3[016]|5[0-8])$/;
/** Excel's own, which honest sheets sometimes format without filling it. */
const LAST_ROW = 1_048_576;
const DAYS_FROM_1900_TO_1904 = 1462;

function readCellStyles(part: XmlNode | undefined): CellStyle[] {
  const own = new Map(
    child(part, 'numFmts')?.children.map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  const fonts = child(part, 'fonts')?.children ?? [];
  return childrenNamed(child(part, 'cellXfs'), 'xf').map(({ attributes: { numFmtId = '0', fontId } }) => {
    const pattern = own.get(numFmtId) ?? BUILT_IN[numFmtId] ?? (BUILT_IN_DATES.test(numFmtId) ? DATE : 'General');
    // 01/02 is two different days, so every date is written one way.
    const isDate = /[dy]/i.test(pattern.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''));
    return { pattern: isDate ? DATE : pattern, isStruck: isOn(fonts[Number(fontId)], 'strike') };
  });
}

const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

function richText(holder: XmlNode | undefined): string {
  const runs = childrenNamed(holder, 'r').filter((run) => !isOn(run, 'rPr', 'strike'));
  const texts = runs.map((run) => {
    const text = child(run, 't')?.text ?? '';
    return setting(run, 'rPr', 'vertAlign') === 'superscript' ? writeRaised(text) : text;
  });
  return unescaped(child(holder, 't')?.text ?? texts.join(''));
}

/** A file may leave out the number of a row that follows the one before. */
export function numberRows(sheet: XmlNode | undefined): [row: number, node: XmlNode][] {
  let row = -1;
  return childrenNamed(child(sheet, 'sheetData'), 'row').map((node) => {
    row = node.attributes.r ? Number(node.attributes.r) - 1 : row + 1;
    if (row >= LAST_ROW) checkGrid(row, 0);
    return [row, node];
  });
}

export function cellsOfRow(row: XmlNode | undefined): [column: number, node: XmlNode][] {
  let column = -1;
  return childrenNamed(row, 'c').map((node) => {
    column = node.attributes.r ? placeOfCell(node.attributes.r).column : column + 1;
    return [column, node];
  });
}

function cellReader({ main, related }: OfficePackage): (cell: XmlNode) => string {
  const strings = childrenNamed(related('sharedStrings')[0], 'si').map(richText);
  const styles = readCellStyles(related('styles')[0]);
  const is1904 = ['1', 'true'].includes(child(main, 'workbookPr')?.attributes.date1904 ?? '');
  let characters = 0;
  function shown(cell: XmlNode, pattern = 'General'): string {
    // A formula's `v` is its value when the file was saved.
    const [value = '', type] = [child(cell, 'v')?.text, cell.attributes.t];
    if (type === 's') return strings[Number(value)] ?? '';
    if (type === 'inlineStr') return richText(child(cell, 'is'));
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (type === 'e') return '';
    if (!value || (type && type !== 'n')) return unescaped(value);
    return format(pattern, Number(value) + (is1904 && pattern === DATE ? DAYS_FROM_1900_TO_1904 : 0), {
      throws: false,
    });
  }
  return (cell) => {
    const style = styles[Number(cell.attributes.s ?? 0)];
    const text = style?.isStruck ? '' : shown(cell, style?.pattern);
    // A workbook stores a text once, however many cells show it.
    characters += text.length;
    checkCharacters(characters);
    return tidy(text);
  };
}

function readMerges(part: XmlNode | undefined, height: number, width: number): Pick<Sheet, 'mergedDown' | 'covered'> {
  const ranges = childrenNamed(child(part, 'mergeCells'), 'mergeCell')
    .map(({ attributes }) => readRange(attributes.ref ?? ''))
    .map((range) => ({
      ...range,
      bottom: Math.min(range.bottom, height - 1),
      right: Math.min(range.right, width + 8),
    }));
  const covered = new Set<string>();
  let visited = 0;
  for (const { top, left, bottom, right } of ranges) {
    visited += Math.max(0, bottom - top + 1) * Math.max(0, right - left + 1);
    checkGrid(0, visited / 2);
    for (let row = top; row <= bottom; row++)
      for (let column = left + Number(row === top); column <= right; column++)
        covered.add(letterOf(column) + (row + 1));
  }
  const mergedDown = ranges
    .filter(({ top, bottom }) => bottom > top)
    .map(({ left, top, bottom }) => ({ column: left, top, bottom }));
  return { mergedDown, covered };
}

function readWorkbook(workbook: OfficePackage): Sheet[] {
  const readCell = cellReader(workbook);
  let cells = 0;
  const read = childrenNamed(child(workbook.main, 'sheets'), 'sheet').map(
    ({ attributes: { name = '', state, id } }) => {
      const part = workbook.partById(id);
      const values: { row: number; column: number; text: string }[] = [];
      const formulas = new Set<string>();
      let [height, width] = [0, 0];
      for (const [row, line] of numberRows(part)) {
        for (const [column, cell] of cellsOfRow(line)) {
          if (child(cell, 'f')) formulas.add(letterOf(column) + (row + 1));
          const text = readCell(cell);
          if (!text) continue;
          [height, width] = [Math.max(height, row + 1), Math.max(width, column + 1)];
          // One value in a far corner would otherwise take gigabytes.
          checkGrid(height, cells + height * width);
          values.push({ row, column, text });
        }
      }
      cells += height * width;
      const rows = Array.from({ length: height }, () => new Array<string>(width).fill(''));
      for (const value of values) (rows[value.row] as string[])[value.column] = value.text;
      const isHidden = state !== undefined && state !== 'visible';
      const sheet: Sheet = { name, isHidden, rows, formulas, ...readMerges(part, height, width) };
      return { sheet, rules: readListRules(part) };
    },
  );
  const sheets = read.map(({ sheet }) => sheet);
  return read.map(({ sheet, rules }) => ({
    ...sheet,
    lists: rules.map(({ ranges, formula }) => ({ ranges, values: valuesOf(formula, sheet, sheets, workbook.main) })),
  }));
}

/** Struck-through text is left out. */
export function readXlsx(bytes: Uint8Array): Sheet[] {
  try {
    return readWorkbook(openOfficePackage(bytes, 'XLSX'));
  } catch (error) {
    throw error instanceof DocumentError ? error : new DocumentError('damaged', { format: 'XLSX' });
  }
}
