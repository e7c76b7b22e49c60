import { format } from 'numfmt';
import { checkCharacters } from '../documents/assemble-document.js';
import { DocumentError } from '../documents/document-error.js';
import { type OfficePackage, openOfficePackage } from '../documents/open-office-package.js';
import { child, childrenNamed, isOn, setting, type XmlNode } from '../documents/parse-xml.js';
import { writeRaised } from '../documents/write-row.js';
import { checkGrid, columnOf, type Sheet, tidy } from './sheet.js';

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

function richText(holder: XmlNode | undefined): string {
  const runs = childrenNamed(holder, 'r').filter((run) => !isOn(run, 'rPr', 'strike'));
  const texts = runs.map((run) => {
    const text = child(run, 't')?.text ?? '';
    return setting(run, 'rPr', 'vertAlign') === 'superscript' ? writeRaised(text) : text;
  });
  return (child(holder, 't')?.text ?? texts.join('')).replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

function placeOf(address: string): { row: number; column: number } {
  const [, letters = 'A', digits = '1'] = /^([A-Z]{1,7})(\d{1,10})$/i.exec(address) ?? [];
  return { row: Number(digits) - 1, column: columnOf(letters) };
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
    if (!value || (type && type !== 'n')) return value;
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

export function readWorkbook(workbook: OfficePackage): Sheet[] {
  const readCell = cellReader(workbook);
  let cells = 0;
  return childrenNamed(child(workbook.main, 'sheets'), 'sheet').map(({ attributes: { name = '', state, id } }) => {
    const part = workbook.partById(id);
    const values: { row: number; column: number; text: string }[] = [];
    let [row, height, width] = [-1, 0, 0];
    for (const line of childrenNamed(child(part, 'sheetData'), 'row')) {
      row = line.attributes.r ? Number(line.attributes.r) - 1 : row + 1;
      if (row >= LAST_ROW) checkGrid(row, 0);
      let column = -1;
      for (const cell of childrenNamed(line, 'c')) {
        column = cell.attributes.r ? placeOf(cell.attributes.r).column : column + 1;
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
    const mergedDown = childrenNamed(child(part, 'mergeCells'), 'mergeCell').flatMap(({ attributes }) => {
      const [from, to] = (attributes.ref ?? '').split(':').map(placeOf);
      return from && to && to.row > from.row
        ? { column: from.column, top: from.row, bottom: Math.min(to.row, height - 1) }
        : [];
    });
    return { name, isHidden: state !== undefined && state !== 'visible', rows, mergedDown };
  });
}

/** Struck-through text is left out. */
export function readXlsx(bytes: Uint8Array): Sheet[] {
  try {
    return readWorkbook(openOfficePackage(bytes, 'XLSX'));
  } catch (error) {
    throw error instanceof DocumentError ? error : new DocumentError('damaged', { format: 'XLSX' });
  }
}
