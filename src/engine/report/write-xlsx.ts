import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeXlsxFile, { type CellObject } from 'write-excel-file/node';
import { directionOf, type Language } from '../../contract/languages.js';
import { cellText, isRightToLeft, printable } from './format-text.js';
import { type Cell, COLOURS, type OutlineTable, TONE_COLOURS } from './outline.js';

export interface OutlineSheet extends OutlineTable {
  name: string;
}

const MAX_CELL_CHARACTERS = 32_767;
const MAX_NAME_CHARACTERS = 31;
const ROW_POINTS = { line: 15, padding: 4, max: 409 };

/** A workbook with a frozen header row on each sheet. No cell is a formula, whatever its text. */
export async function writeXlsx(sheets: OutlineSheet[], language: Language): Promise<Buffer> {
  const rightToLeft = directionOf(language) === 'rtl';
  const layout = (text: string): CellObject => ({
    wrap: true,
    alignVertical: 'top',
    borderStyle: 'thin',
    borderColor: `#${COLOURS.line}`,
    align: (isRightToLeft(text) ?? rightToLeft) ? 'right' : 'left',
  });
  const header = { fontWeight: 'bold', textColor: '#FFFFFF', backgroundColor: `#${COLOURS.accent}` } as const;
  const taken = new Set<string>();
  const names = sheets.map(({ name }) => sheetName(name, taken));
  const workbook = await writeXlsxFile(
    sheets.map(({ columns, rows }, at) => ({
      sheet: names[at],
      orientation: 'landscape' as const,
      rightToLeft,
      stickyRowsCount: 1,
      columns: columns.map(({ width }) => ({ width })),
      data: [
        columns.map(({ title }) => ({ ...textCell(title), ...layout(title), ...header })),
        ...rows.map((row) => row.map((cell) => ({ ...spreadsheetCell(cell), ...layout(cellText(cell, language)) }))),
      ].map((row) => withHeight(row, columns)),
    })),
    { fontFamily: 'Calibri', fontSize: 11 },
  ).toBuffer();
  return finish(workbook, names);
}

/** LibreOffice leaves a row without a height one line high, which hides the rest of each cell. */
function withHeight(row: CellObject[], columns: OutlineTable['columns']): CellObject[] {
  const lineCounts = row.map(({ value }, at) => {
    // Wrapping at words leaves part of each line empty, and a Chinese character is two wide.
    const perLine = (columns[at]?.width ?? 10) * 0.85;
    const lines = typeof value === 'string' ? value.replace(/\p{Script=Han}/gu, '..').split('\n') : [''];
    return lines.reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / perLine)), 0);
  });
  const height = Math.min(ROW_POINTS.max, Math.max(...lineCounts) * ROW_POINTS.line + ROW_POINTS.padding);
  return row.map((cell) => ({ ...cell, height }));
}

/** Sets what the library cannot. */
function finish(workbook: Buffer, names: string[]): Buffer {
  const parts = unzipSync(workbook);
  const edit = (path: string, change: (xml: string) => string): void => {
    parts[path] = strToU8(change(strFromU8(parts[path] ?? new Uint8Array())));
  };
  // Without a cell's direction, Arabic around a Latin word is shown out of order.
  edit('xl/styles.xml', (xml) => xml.replaceAll('horizontal="right"', '$& readingOrder="2"'));
  // In print, a row stays on one page's width, and each page repeats the header.
  const titles = names.map((name, at) => {
    edit(`xl/worksheets/sheet${at + 1}.xml`, (xml) =>
      xml
        .replace(/<worksheet [^>]*>/, '$&<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>')
        .replace('<pageSetup ', '$&fitToHeight="0" '),
    );
    const escaped = name.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
    return `<definedName name="_xlnm.Print_Titles" localSheetId="${at}">'${escaped}'!$1:$1</definedName>`;
  });
  edit('xl/workbook.xml', (xml) =>
    xml.replace('<definedNames/>', () => `<definedNames>${titles.join('')}</definedNames>`),
  );
  return Buffer.from(zipSync(parts));
}

/** Stored as a string and formatted as text, so that "=1+1" stays text even after someone edits the cell. */
function textCell(text: string): CellObject {
  // Excel reads "_x0041_" as an escape for "A".
  const value = printable(text).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  const fitted = value.length > MAX_CELL_CHARACTERS ? printable(`${value.slice(0, MAX_CELL_CHARACTERS - 1)}…`) : value;
  // Older versions of Excel show "###" for long cells in the text format, so it is kept for those that need it.
  return { type: String, value: fitted, ...((fitted.length < 256 || /^\s*[=+@-]/.test(fitted)) && { format: '@' }) };
}

function spreadsheetCell(cell: Cell): CellObject {
  if (typeof cell === 'string') return textCell(cell);
  if (typeof cell === 'number') return { type: Number, value: cell };
  if ('percent' in cell) return { type: Number, value: cell.percent / 100, format: '0%' };
  const { text, fill } = TONE_COLOURS[cell.tone];
  return { ...textCell(cell.text), textColor: `#${text}`, backgroundColor: `#${fill}` };
}

function sheetName(wanted: string, taken: Set<string>): string {
  const base =
    printable(wanted)
      .replace(/[[\]:*?/\\\s]+/g, ' ')
      .replaceAll("'", '’')
      .trim() || '_';
  let name = base.slice(0, MAX_NAME_CHARACTERS);
  for (let copy = 2; taken.has(name.toLowerCase()); copy += 1)
    name = `${base.slice(0, MAX_NAME_CHARACTERS - 4)} ${copy}`;
  taken.add(name.toLowerCase());
  return name;
}
