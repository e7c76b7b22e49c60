import { SaxesParser } from 'saxes';
import { DocumentError } from '../../documents/document-error.js';
import { MAX_CELLS, MAX_ROWS } from '../../documents/reading-limits.js';
import { checkDepth } from '../../documents/structure-limits.js';
import { unpackOfficeFile } from '../../documents/unpack-office-file.js';

/** Excel's own last row, which honest sheets sometimes format without filling it. */
const LAST_ROW = 1_048_576;

export function checkGrid(rows: number, cells: number): void {
  if (cells > MAX_CELLS) throw new DocumentError('tooManyCells', { limit: MAX_CELLS });
  if (rows > MAX_ROWS) throw new DocumentError('tooManyRows', { limit: MAX_ROWS });
}

const columnOf = (address: string): number =>
  [...address.replace(/\d+$/, '')].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0);

/** The rectangle from A1 that holds every value of a sheet; nothing for a workbook's other parts. */
function measureSheet(xml: Uint8Array): { rows: number; columns: number } {
  const size = { rows: 0, columns: 0 };
  let [depth, row, address] = [0, 0, ''];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    depth += 1;
    checkDepth(depth);
    const tag = name.slice(name.indexOf(':') + 1);
    if (tag === 'row') {
      row = Number(attributes.r ?? row + 1);
      if (row > LAST_ROW) checkGrid(row, 0);
    } else if (tag === 'c') address = attributes.r ?? '';
    else if (address && (tag === 'v' || tag === 'is')) {
      size.rows = Math.max(size.rows, row, Number(/\d*$/.exec(address.slice(-20))?.[0]));
      size.columns = Math.max(size.columns, columnOf(address.slice(0, 20)));
    }
  });
  parser.on('closetag', () => {
    depth -= 1;
  });
  // Whether the XML is sound is for the workbook's reader to say.
  parser.on('error', () => {});
  parser.write(new TextDecoder().decode(xml)).close();
  return size;
}

/** The workbook's reader fills in every empty cell before a value, so one value in a far corner would take gigabytes. */
export function checkWorkbook(bytes: Uint8Array): void {
  let cells = 0;
  for (const xml of unpackOfficeFile(bytes).values()) {
    if (!xml) continue;
    const { rows, columns } = measureSheet(xml);
    cells += rows * columns;
    checkGrid(rows, cells);
  }
}
